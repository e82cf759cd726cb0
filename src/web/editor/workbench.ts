// The editor's parts, and the commands that join them. Whatever adds to the editor is given this.

import type { Place } from '../../languages/shared/listing.ts';
import type { Player } from '../../playback/player.ts';
import type { Run } from '../../playback/run.ts';
import type { LanguageSupport } from '../code/writing-aids.ts';
import { box, element } from '../page/dom.ts';
import type { Services } from '../services.ts';
import { hasSameFiles } from '../storage/projects.ts';
import { Dock } from './dock.ts';
import type { Draft } from './draft.ts';
import { Problems } from './problems.ts';
import { Runner } from './runner.ts';
import { Sources } from './sources.ts';
import { Stage } from './stage.ts';

export class Workbench {
  readonly element = element('main', { class: 'co40-workbench', 'data-side': 'code' });
  /** Room for more buttons, beside Run. */
  readonly tools = box('run-tools');
  readonly dock = new Dock();
  readonly services: Services;
  readonly draft: Draft;
  readonly support: LanguageSupport;
  readonly sources: Sources;
  readonly problems: Problems;
  readonly stage: Stage;
  readonly runner: Runner;
  readonly #lifetime = new AbortController();

  constructor(services: Services, draft: Draft, support: LanguageSupport) {
    this.services = services;
    this.draft = draft;
    this.support = support;
    this.sources = new Sources(draft, support, services.locale);
    this.problems = new Problems(draft, this.sources, services.locale);
    this.stage = new Stage(services);
    this.runner = new Runner(services, draft, this.stage, this.signal);
    this.stage.events.on('leave', () => this.focusCode());
    this.stage.events.on('run', () => this.problems.setFault());
    this.stage.events.on('fault', (fault) => {
      const place = this.problems.setFault(fault);
      // The cursor stays put if the user has gone on typing.
      if (place && this.isRunCurrent) this.showPlace(place);
    });
  }

  /** Aborted when the view closes. */
  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Whether the stage runs the very text that the editor shows. */
  get isRunCurrent(): boolean {
    const { running } = this.runner;
    return running !== undefined && hasSameFiles(running, this.draft.project);
  }

  async run(): Promise<void> {
    const player = await this.attempt(this.runner.afresh());
    player?.play();
    if (player) this.#turnToRun(player);
  }

  /** Runs the edited program on the same tape, to the same moment. */
  async runAgain(): Promise<void> {
    if (!this.stage.run) return this.run();
    const player = await this.attempt(this.runner.again());
    if (player) this.#turnToRun(player);
  }

  /** If the draft does not compile, shows where and gives undefined. */
  async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      if (this.signal.aborted) return undefined;
      const place = this.problems.setFault(error);
      if (place) this.showPlace(place);
      this.focusCode();
      return undefined;
    }
  }

  /** Shows a file and a line, without taking the focus. */
  showPlace(place: Pick<Place, 'file' | 'line'> & { column?: number }): void {
    this.turnTo('code');
    this.sources.goTo(place);
  }

  /** A narrow window shows one side at a time. */
  turnTo(side: 'code' | 'screen'): void {
    this.element.dataset.side = side;
  }

  focusCode(): void {
    this.turnTo('code');
    if (!this.services.keyboard.isElsewhere) this.sources.editor?.view.focus();
  }

  focusScreen(): void {
    this.turnTo('screen');
    this.services.keyboard.focus();
  }

  close(): Promise<void> {
    this.#lifetime.abort();
    this.stage.dispose();
    this.problems.dispose();
    this.sources.dispose();
    this.draft.events.all.clear();
    return this.draft.flush();
  }

  /** A program that has already ended has no use for the keys. */
  #turnToRun({ run }: Player<Run>): void {
    if (run.machine.fault) return;
    if (run.machine.halted) this.turnTo('screen');
    else this.focusScreen();
  }
}
