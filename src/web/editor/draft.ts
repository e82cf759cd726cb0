// The project in the editor, saved as it is typed. A new program, an example or a friend's link is
// stored only at its first change, and then as a new project, so it can replace nothing.

import mitt, { type Emitter } from 'mitt';
import type { ProjectFile } from '../../console/storage/project-file.ts';
import { checkProject } from '../../languages/project-limits.ts';
import type { Project } from '../../languages/shared/listing.ts';
import { dialectOf } from '../../languages/source.ts';
import { type KeptListing, newId } from '../storage/database.ts';
import type { Listings } from '../storage/listings.ts';
import { freeName } from '../storage/names.ts';
import { preference, setPreference } from '../storage/preferences.ts';
import { idOf, ownerOfProject } from '../storage/projects.ts';

const PAUSE_BEFORE_SAVING = 300;
/** Changes that are closer than this leave no time for one in another tab. */
const TIME_TO_SWITCH_TABS = 500;

export type SaveState = 'untouched' | 'saving' | 'saved' | 'failed';

export interface DraftSetup {
  readonly project: Project;
  /** Whose saves it has, until it is stored. */
  readonly owner: string;
  /** The menu's projects. */
  readonly kept: readonly KeptListing[];
  /** The one among them that this is. */
  readonly stored?: KeptListing;
  /** The name of the machine that a new program, or one from a link, runs on. */
  readonly machine?: string;
}

export class Draft {
  /**
   * `change` follows any edit, and `files` one of the list of files. `filed` says that it has a new
   * id, and `fork` that this is because another tab changed the project.
   */
  readonly events: Emitter<Record<'change' | 'files' | 'state' | 'filed' | 'fork', undefined>> =
    mitt();
  project: Project;
  owner: string;
  state: SaveState;
  readonly #listings: Listings;
  readonly #machine: string | undefined;
  #kept: readonly KeptListing[];
  /** The date of the stored version that this one goes on from. */
  #updated: number | undefined;
  #changedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(listings: Listings, { project, owner, kept, stored, machine }: DraftSetup) {
    this.#machine = machine;
    this.#listings = listings;
    this.#kept = kept;
    this.#updated = stored?.updated;
    // An edit must not change the language, which is otherwise judged from the text.
    this.project = { ...project, dialect: dialectOf(project) };
    this.owner = owner;
    this.state = stored ? 'saved' : 'untouched';
  }

  get id(): string {
    return idOf(this.project);
  }

  get isStored(): boolean {
    return this.state !== 'untouched';
  }

  /** The name of the machine that was chosen for it, if one was. */
  get machine(): string | undefined {
    return (this.isStored ? undefined : this.#machine) ?? preference(`cpu.${this.owner}`);
  }

  /** The entry comes first. */
  get files(): ProjectFile[] {
    const { name, source, files = [] } = this.project;
    return [{ name, text: source }, ...files];
  }

  write(name: string, text: string): void {
    this.#change(
      this.#with(this.files.map((file) => (file.name === name ? { name, text } : file))),
    );
  }

  /** Adds, renames or removes files. Throws, and changes nothing, if a project cannot have them. */
  setFiles(files: readonly ProjectFile[]): void {
    const project = this.#with(files);
    checkProject({ ...project, name: '', files });
    this.#change(project);
    this.events.emit('files');
  }

  /** Changes anything but its files. */
  amend(fields: Partial<Omit<Project, 'id' | 'name' | 'source' | 'files'>>): void {
    this.#change({ ...this.project, ...fields });
  }

  /** Stores it now, even if it has not been changed. */
  async keep(): Promise<void> {
    if (!this.isStored) this.#change(this.project);
    await this.flush();
  }

  /** All that was typed is in the journal at once, and in the database when it resolves. */
  async flush(): Promise<void> {
    if (this.#timer !== undefined) this.#save();
    await this.#writes;
  }

  /** Whether another tab has changed the stored project. */
  async isStale(): Promise<boolean> {
    if (this.#updated === undefined) return false;
    this.#kept = await this.#listings.inMenu();
    const stored = this.#kept.find((each) => idOf(each) === this.id);
    return stored !== undefined && stored.updated > this.#updated;
  }

  #with([entry, ...files]: readonly ProjectFile[]): Project {
    const source = 'text' in entry ? entry.text : '';
    return { ...this.project, id: this.id, name: entry.name, source, files };
  }

  #change(project: Project): void {
    this.project = project;
    if (!this.isStored) this.#file();
    else if (Date.now() - this.#changedAt > TIME_TO_SWITCH_TABS) void this.#forkIfStale();
    this.#changedAt = Date.now();
    this.#timer ??= setTimeout(() => this.#save(), PAUSE_BEFORE_SAVING);
    this.#setState('saving');
    this.events.emit('change');
  }

  #file(): void {
    const { machine } = this;
    const name = freeName(this.project.name, this.#kept);
    this.project = { ...this.project, name, id: newId() };
    this.owner = ownerOfProject(this.id);
    if (machine) setPreference(`cpu.${this.owner}`, machine);
    this.#updated = undefined;
    this.events.emit('filed');
  }

  async #forkIfStale(): Promise<void> {
    if (!(await this.isStale())) return;
    this.#file();
    this.events.emit('fork');
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // A file that is too large for a project is still kept, and is reported as a fault.
    const project = { ...this.project, isOnlyCopy: true };
    this.#updated = Math.max(Date.now(), (this.#updated ?? 0) + 1);
    this.#writes = this.#listings.keep(project, undefined, this.#updated).then((isKept) => {
      if (this.#timer === undefined) this.#setState(isKept ? 'saved' : 'failed');
    });
  }

  #setState(state: SaveState): void {
    this.state = state;
    this.events.emit('state');
  }
}
