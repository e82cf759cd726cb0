// Shows a session's moment: its line in the code, its screen, and its calls and variables.

import type { CallFrame } from '../../../console/debugging.ts';
import type { Localized } from '../../../console/text/locale.ts';
import type { Moment } from '../../../playback/debugger/debugger.ts';
import type { DebugSession } from '../../../playback/debugger/session.ts';
import type { Workbench } from '../workbench.ts';
import { type ControlActions, Controls } from './controls.ts';
import { InspectorPanel } from './inspector-panel.ts';
import { TracePanel } from './trace-panel.ts';
import type { ValueActions } from './value-tree.ts';
import { describe, NOTES } from './words.ts';

export interface Actions extends ControlActions, Pick<ValueActions, 'findChange'> {
  goTo(count: number): void;
}

/** How often the variables of a running program are shown again, in milliseconds. */
const REFRESH = 200;

export class Presenter {
  /** The answer to the user's last question, shown until the next move. */
  note: Localized | undefined;
  readonly #bench: Workbench;
  readonly #controls: Controls;
  readonly #panel: InspectorPanel;
  readonly #trace: TracePanel;
  #session: DebugSession | undefined;
  /** The stop that the code has been scrolled to. */
  #revealed: Moment | undefined;
  #hasGivenKeys = false;
  #timer: number | undefined;

  constructor(bench: Workbench, actions: Actions) {
    this.#bench = bench;
    this.#controls = new Controls(actions);
    this.#trace = new TracePanel(
      bench,
      (count) => actions.goTo(count),
      () => this.#panel.redraw(),
    );
    this.#panel = new InspectorPanel({
      findChange: (name, value) => actions.findChange(name, value),
      isTraced: (name) => this.#trace.has(name),
      toggleTrace: (name) => this.#trace.toggle(name),
      showFrame: () => this.#markLine(true),
    });
    bench.element.append(this.#controls.element, this.#panel.element);
    bench.draft.events.on('change', () => this.update());
  }

  /** The call whose variables are shown, unless the program is moving or its code has changed. */
  get frame(): CallFrame | undefined {
    return this.#session?.isBusy === false && this.#bench.isRunCurrent
      ? this.#panel.frame
      : undefined;
  }

  setOpen(isOpen: boolean): void {
    this.#bench.element.classList.toggle('co40-debugging', isOpen);
    this.#trace.setOpen(isOpen);
  }

  show(session: DebugSession | undefined): void {
    this.#session = session;
    this.note = undefined;
    this.#hasGivenKeys = false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    session?.events.on('change', () => this.update());
    session?.events.on('progress', () => this.#controls.showProgress(session));
    this.#trace.follow(session);
    this.#panel.show(undefined);
    this.#markLine(false);
    this.#showScreen(undefined);
  }

  watch(expression: string): void {
    this.#panel.watch(expression);
  }

  update(): void {
    const session = this.#session;
    if (!session) return;
    const {
      activity,
      isBusy,
      debugger: { moment },
    } = session;
    const isRunning = activity === 'running';
    this.#controls.show(session, this.#statusOf(session));
    if (!isBusy) this.#showScreen(isRunning ? undefined : moment);
    if (isBusy || !moment) return;
    if (isRunning) return this.#showRunning(session, moment);
    this.#panel.show(session.debugger);
    this.#trace.update();
    const isNew = moment !== this.#revealed;
    this.#revealed = moment;
    // The run may be ahead of this moment, and have failed already.
    if (isNew && moment.state !== 'failed' && moment.state !== 'ended')
      this.#bench.problems.setFault();
    // On a phone the screen stays in view between steps, but gives way after a search or a run.
    if (isNew && (this.note || this.#hasGivenKeys) && moment.state !== 'ended')
      this.#bench.turnTo('code');
    this.#markLine(isNew);
    this.#hasGivenKeys = false;
    // A key meant for the program would otherwise set it going again.
    if (isNew && document.activeElement === this.#bench.services.keyboard.field)
      this.#panel.element.focus();
  }

  #statusOf({ activity, isBusy, debugger: { moment } }: DebugSession): Localized {
    if (!this.#bench.isRunCurrent) return NOTES.stale;
    if (isBusy || !moment) return activity === 'running' ? NOTES.running : NOTES.searching;
    if (this.#session?.isAtEndOfTape) return this.note ?? NOTES.endOfTape;
    return this.note ?? describe(moment, activity === 'running');
  }

  #showRunning(session: DebugSession, { machine }: Moment): void {
    const isAsking = machine.wait?.kind === 'input';
    const show = (): void => {
      this.#timer = undefined;
      if (session.activity !== 'running' || session.isBusy) return;
      this.#panel.show(session.debugger);
      this.#markLine(false);
    };
    this.#timer ??= window.setTimeout(show, isAsking ? 0 : REFRESH);
    if (this.#hasGivenKeys) return;
    this.#hasGivenKeys = true;
    this.#bench.focusScreen();
  }

  #showScreen(moment: Moment | undefined): void {
    const { stage, element, signal } = this.#bench;
    element.classList.toggle('co40-stopped', moment !== undefined);
    if (signal.aborted || stage.standIn === moment?.machine) return;
    stage.standIn = moment?.machine;
    stage.paint();
  }

  #markLine(reveals: boolean): void {
    const bench = this.#bench;
    const moment = this.#session?.debugger.moment;
    const isInnermost = this.#panel.isInnermost;
    const site = this.frame && (isInnermost ? moment?.site : this.frame.site);
    const kind = !isInnermost ? 'cause' : moment?.state === 'failed' ? 'error' : 'waiting';
    if (bench.signal.aborted) return;
    if (site && reveals) {
      bench.sources.goTo(site);
    }
    for (const [file, editor] of bench.sources.editors) {
      for (const mark of ['waiting', 'error', 'cause'] as const) {
        editor.mark(mark, site && site.file === file && mark === kind ? [site.line] : []);
      }
    }
  }
}
