// The debugger in the editor: it opens and closes sessions, and shows each one's moment in the code,
// on the screen and in the panels.

import type { CallFrame, DebugValue } from '../../../console/debugging.ts';
import type { Localized } from '../../../console/text/locale.ts';
import type { DebugSession } from '../../../playback/debugger/session.ts';
import type { Player } from '../../../playback/player.ts';
import type { Run } from '../../../playback/run.ts';
import type { MonitorClick } from '../../screen/monitor.ts';
import type { Workbench } from '../workbench.ts';
import { attach } from './attach.ts';
import { breakpointsIn } from './breakpoints.ts';
import type { MoveName } from './commands.ts';
import { expressionAtCursor, valuesOnHover } from './hover.ts';
import { Presenter } from './presenter.ts';
import { NOTES } from './words.ts';
import './debugger.css';
import './values.css';

export class DebuggerView {
  isOpen = false;
  readonly #bench: Workbench;
  readonly #toggle: HTMLElement;
  readonly #presenter: Presenter;
  #session: DebugSession | undefined;
  /** The player that the session is on, or will be once it has started. */
  #player: Player<Run> | undefined;
  /** A run-time error opened it, so the next run closes it. */
  #isUninvited = false;
  #isStartingRun = false;

  /** `toggle` is the toolbar's button. */
  constructor(bench: Workbench, toggle: HTMLElement) {
    this.#bench = bench;
    this.#toggle = toggle;
    this.#presenter = new Presenter(bench, {
      move: (name, isBackwards) => void this.move(name, isBackwards),
      pause: () => this.#session?.pause(),
      takeOver: () => this.#takeOver(),
      findChange: (name, value) => this.#findChange(name, value),
      goTo: (count) => this.#search((session) => session.search(session.debugger.goTo(count))),
    });
    const frame = (): CallFrame | undefined => this.#presenter.frame;
    bench.sources.onEach((editor) => editor.extend(valuesOnHover(frame)));
    bench.signal.addEventListener('abort', () => this.#detach());
  }

  /** Stops the run on the stage where it is, or else starts one at its first statement. */
  async open(): Promise<void> {
    const { stage, isRunCurrent } = this.#bench;
    if (!stage.player || !isRunCurrent) return this.#startAfresh('into');
    const session = await this.#attach(stage.player);
    session?.join();
  }

  close(): void {
    const wasStopped = this.#session?.activity === 'stopped';
    this.#detach();
    this.#setOpen(false);
    if (wasStopped) this.#bench.focusCode();
  }

  /** A new run has come on the stage. */
  async follow(player: Player<Run>, isFresh: boolean): Promise<void> {
    if (this.#isStartingRun) return;
    if (this.#isUninvited && breakpointsIn(this.#bench.sources).length === 0) {
      this.#detach();
      return this.#setOpen(false);
    }
    const session = await this.#attach(player);
    if (isFresh) session?.forward('continue');
    else session?.join();
  }

  async showFailure(): Promise<void> {
    const { player } = this.#bench.stage;
    if (!player || player === this.#player) return;
    const session = await this.#attach(player, true);
    session?.join();
  }

  async move(name: MoveName, isBackwards: boolean): Promise<void> {
    const { isRunCurrent, stage } = this.#bench;
    const session = this.#session;
    if (this.#isStartingRun || (this.#player && !session)) return;
    const isOver = session ? session.debugger.moment?.state === 'ended' : stage.run?.machine.halted;
    if (!isRunCurrent || (isOver && !isBackwards)) return this.#startAfresh(name);
    if (!session) return this.open();
    this.#isUninvited = false;
    this.#presenter.note = undefined;
    if (!isBackwards && name === 'continue' && session.activity === 'running') session.pause();
    else this.#make(session, name, isBackwards);
  }

  takeBreakpoints(): void {
    if (this.#bench.isRunCurrent)
      this.#session?.debugger.setBreakpoints(breakpointsIn(this.#bench.sources));
  }

  async watchSelection(): Promise<void> {
    const code = this.#bench.sources.editor?.view;
    const expression = code ? expressionAtCursor(code.state) : '';
    if (!this.isOpen) await this.open();
    this.#presenter.watch(expression);
  }

  #make(session: DebugSession, name: MoveName, isBackwards: boolean): void {
    const { file, editor } = this.#bench.sources;
    const move = name === 'cursor' ? { file, line: editor?.cursor.line ?? 1 } : name;
    if (isBackwards) session.back(move);
    else session.forward(move);
  }

  async #startAfresh(name: MoveName): Promise<void> {
    this.#isStartingRun = true;
    const player = await this.#bench.attempt(this.#bench.runner.afresh());
    this.#isStartingRun = false;
    const session = player && (await this.#attach(player));
    if (session) this.#make(session, name, false);
  }

  async #attach(player: Player<Run>, isUninvited = false): Promise<DebugSession | undefined> {
    const bench = this.#bench;
    this.#detach();
    this.#player = player;
    const attaching = attach(bench, player);
    // The editor has shown the run's own error, and must not replace it with another.
    const session = await (isUninvited
      ? attaching.catch(() => undefined)
      : bench.attempt(attaching));
    if (player !== this.#player || !session) {
      session?.dispose();
      if (player === this.#player) this.close();
      return undefined;
    }
    this.#session = session;
    this.#isUninvited = isUninvited;
    this.takeBreakpoints();
    this.#setOpen(true);
    this.#presenter.show(session);
    bench.stage.takeClick = (click) => this.#findAuthor(click);
    return session;
  }

  #detach(): void {
    this.#session?.dispose();
    this.#session = this.#player = this.#bench.stage.takeClick = undefined;
    this.#presenter.show(undefined);
  }

  #setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.#toggle.setAttribute('aria-pressed', String(isOpen));
    this.#presenter.setOpen(isOpen);
  }

  #search(act: (session: DebugSession) => void): void {
    this.#presenter.note = undefined;
    if (this.#session) act(this.#session);
  }

  #say(note: Localized): void {
    this.#presenter.note = note;
  }

  #findChange(name: string, value: DebugValue): void {
    this.#search((session) =>
      session.search(session.debugger.goToLastChange(value), (isFound) =>
        this.#say(isFound ? NOTES.changes(name) : NOTES.neverChanged(name)),
      ),
    );
  }

  /** While the program runs, clicks are its own. */
  #findAuthor({ x, y, cell }: MonitorClick): boolean {
    if (this.#session?.activity === 'running') return false;
    this.#search((session) =>
      session.search(session.debugger.goToAuthor({ x, y, cell }), (isFound) =>
        this.#say(isFound ? NOTES.draws : NOTES.neverDrawn),
      ),
    );
    return true;
  }

  #takeOver(): void {
    this.#search((session) => session.takeOver(() => this.#say(NOTES.forgotten)));
  }
}
