// A folder that was brought: its one program plays, or its programs are listed.

import type { EightBit } from '../../console/text/encodings.ts';
import { baseName, type Folder, type LeftOut } from '../../folders/folder.ts';
import { type Program, Survey } from '../../folders/programs.ts';
import { neighboursOf, withData, withSources } from '../../folders/project.ts';
import type { Listing, Project } from '../../languages/shared/listing.ts';
import { showDialog } from '../dialogs/dialog.ts';
import { lastFolder } from '../dialogs/folder-buttons.ts';
import { openListing } from '../open-listing.ts';
import type { Words } from '../page/locale.ts';
import type { Services } from '../services.ts';
import { summary } from '../storage/backup.ts';
import { ProgramList } from './list.ts';

const SLICE = 30;
/** A folder of one program is examined sooner than this, so no list flashes before it plays. */
const LIST_DELAY = 700;

const INCOMPLETE = { en: 'Some files are left out:', fr: 'Des fichiers sont écartés :' };
const OTHERS = { en: 'Other programs…', fr: 'Autres programmes…' };

async function play(
  services: Services,
  folder: Folder,
  { file, fault }: Program,
  told: readonly LeftOut[],
): Promise<void> {
  if (!file) throw fault;
  const around = neighboursOf(folder.files, file.path);
  let leftOut: readonly LeftOut[] = [];
  async function complete(listing: Listing, encoding?: EightBit): Promise<Project> {
    const gathered = withData(await withSources(listing, () => around, encoding), around);
    ({ leftOut } = gathered);
    return gathered.project;
  }
  const bytes = file.read();
  await openListing(services, { file: new File([], baseName(file.path)), bytes, complete });
  const reasons = [...told, ...leftOut].map(({ reason: { en, fr } }) => ({
    en: `– ${en}.`,
    fr: `– ${fr}.`,
  }));
  if (reasons.length > 0) services.notices.tell(summary(INCOMPLETE, reasons), { lasting: true });
}

class OpenFolder {
  readonly #services: Services;
  readonly #title: Words;
  readonly #folder: Folder;
  readonly #survey: Survey;
  readonly #list: ProgramList;
  #dialog: HTMLDialogElement | undefined;
  #work: Promise<unknown> = Promise.resolve();

  constructor(services: Services, title: Words, folder: Folder) {
    this.#services = services;
    this.#title = title;
    this.#folder = folder;
    this.#survey = new Survey(folder);
    this.#list = new ProgramList(folder.leftOut, (program) =>
      this.#choose(program).catch((error: unknown) => services.notices.fail(error)),
    );
  }

  /** Returns false if there is no program in it. */
  async open(): Promise<boolean> {
    const [survey, deadline] = [this.#survey, performance.now() + LIST_DELAY];
    await this.#examineWhile(() => performance.now() < deadline);
    if (!survey.isOver || survey.programs.length > 1) {
      await this.#showList();
      if (!this.#dialog?.open || survey.programs.length > 1) return true;
      this.#dialog.close();
    }
    const [only] = survey.programs;
    if (only) await play(this.#services, this.#folder, only, this.#folder.leftOut);
    return only !== undefined;
  }

  async #showList(): Promise<void> {
    const { notices, pauseGame } = this.#services;
    pauseGame();
    const dialog = (this.#dialog = showDialog(this.#services, this.#title, this.#list.element));
    const show = (): Promise<void> => this.#showList().catch((error) => notices.fail(error));
    lastFolder.set(this.#services, { title: this.#title, show });
    this.#list.show(this.#survey);
    await this.#examineWhile(() => dialog.open);
  }

  /** It waits for any earlier call, which may be in the middle of a file. */
  #examineWhile(isWanted: () => boolean): Promise<unknown> {
    const survey = this.#survey;
    return (this.#work = this.#work.then(async () => {
      while (!survey.isOver && isWanted()) {
        const deadline = performance.now() + SLICE;
        while (!survey.isOver && performance.now() < deadline) await survey.step(this.#list.search);
        this.#list.show(survey);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }));
  }

  async #choose(program: Program): Promise<void> {
    const { notices } = this.#services;
    this.#dialog?.close();
    await play(this.#services, this.#folder, program, []);
    notices.tell(this.#title, {
      actions: [{ words: OTHERS, act: () => lastFolder.get(this.#services)?.show() }],
    });
  }
}

/** Returns false if there is no program in it. */
export function openFolder(services: Services, title: Words, folder: Folder): Promise<boolean> {
  return new OpenFolder(services, title, folder).open();
}
