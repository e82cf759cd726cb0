// A script's event loop. The interpreter cannot pause, so each event runs to its end, and its calls
// are then carried out in order. An alert gives a script nothing back, so it may as well wait there.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import { IMAGES } from '../../console/display/pictures/hangman.ts';
import type { ProcessSnapshot } from '../../console/process.ts';
import { BREATH, type Program } from '../../console/program.ts';
import type { Listing } from '../shared/listing.ts';
import { locate, SourceError } from '../shared/source-error.ts';
import { captionOf, carryOut, readReport, type Report } from './calls.ts';
import { detailsOf } from './inputs.ts';
import type { Sandbox, Tenant } from './sandbox.ts';

interface State {
  readonly stage: 'new' | 'started' | 'loaded';
  readonly report: Report;
  /** How many of the report's calls have been carried out. */
  readonly done: number;
  /** It is thrown once the calls made before it have been carried out. */
  readonly fault?: SourceError;
  readonly hasToldOfImage?: boolean;
}

interface Snapshot extends ProcessSnapshot {
  readonly pages: Tenant['image'];
  readonly state: State;
}

const NOTHING: Report = { calls: [], due: null, wantsKeys: false, wantsClicks: false };
const BYTES_PER_CALL = 100;

const BROKEN_PAGE = {
  en: 'the script has changed built-in objects that its page needs',
  fr: 'le script a modifié des objets prédéfinis dont sa page a besoin',
};

export class Script {
  readonly #console: Console;
  readonly #listing: Listing;
  readonly #sandbox: Sandbox;
  #tenant: Tenant;
  #state: State = { stage: 'new', report: NOTHING, done: 0 };

  constructor(console: Console, listing: Listing, sandbox: Sandbox) {
    this.#console = console;
    this.#listing = listing;
    this.#sandbox = sandbox;
    this.#tenant = { image: sandbox.blank };
  }

  *run(): Program {
    try {
      do yield* this.#carryOutCalls();
      while (yield* this.#nextEvent());
    } catch (error) {
      throw locate(error, this.#listing, { line: this.#console.listing.line || 1, column: 1 });
    }
  }

  snapshot(): Snapshot {
    const state = this.#state;
    return {
      state,
      pages: this.#sandbox.imageOf(this.#tenant),
      size: BYTES_PER_CALL * state.report.calls.length,
    };
  }

  restore({ state, pages }: Snapshot): void {
    this.#state = state;
    this.#tenant = { image: pages };
  }

  *#carryOutCalls(): Program {
    const console = this.#console;
    const { report, fault } = this.#state;
    for (let { done } = this.#state; done < report.calls.length; done++) {
      const [line, call] = report.calls[done];
      if (line > 0) console.listing.line = line;
      if (call[0] === 'image') this.#tellIfMissing(captionOf(call[2]));
      if (call[0] === 'alert') {
        this.#state = { ...this.#state, done };
        yield* console.alert(captionOf(call[2]));
      } else carryOut(call, console);
    }
    this.#state = { ...this.#state, done: report.calls.length };
    if (fault) throw fault;
  }

  #tellIfMissing(name: string): void {
    if (IMAGES.has(name) || this.#state.hasToldOfImage) return;
    this.#state = { ...this.#state, hasToldOfImage: true };
    this.#console.host.notice({
      en: `The image "${name}" is not drawn: the console has only assets/phase0.jpg to phase5.jpg.`,
      fr: `L’image « ${name} » n’est pas dessinée : la console n’a que assets/phase0.jpg à phase5.jpg.`,
    });
  }

  /** Returns false when nothing is left that could wake the script. */
  *#nextEvent(): Program<boolean> {
    const { clock, crt } = this.#console;
    const { stage, report } = this.#state;
    const { due, wantsKeys, wantsClicks } = report;
    if (stage === 'new') {
      const { year, month, day, hour, minute, second } = yield* clock.readDate();
      const date = [year, month - 1, day, hour, minute, second];
      this.#dispatch(
        'started',
        { kind: 'start', seed: crt.generator.seed, date },
        this.#listing.source,
      );
    } else if (stage === 'started') this.#dispatch('loaded', { kind: 'load' });
    else if (due !== null && due <= clock.now) {
      this.#dispatch(stage, { kind: 'timers' });
      yield BREATH;
    } else if (due === null && !wantsKeys && !wantsClicks) return false;
    else {
      const wants = ({ kind }: Input): boolean =>
        kind === 'key' ? wantsKeys : kind === 'click' && wantsClicks;
      const input = yield { kind: 'input', until: due ?? Infinity, wants };
      const isGiven = input && input.kind !== 'file';
      this.#dispatch(
        stage,
        isGiven ? { kind: input.kind, details: detailsOf(input) } : { kind: 'timers' },
      );
    }
    return true;
  }

  #dispatch(stage: State['stage'], event: object, source?: string): void {
    const outcome = this.#sandbox.dispatch(
      this.#tenant,
      { ...event, now: this.#console.clock.now },
      source,
    );
    const report = readReport(outcome.report);
    const fault = outcome.fault ?? (report ? undefined : new SourceError(BROKEN_PAGE));
    this.#state = { ...this.#state, stage, report: report ?? NOTHING, done: 0, fault };
  }
}
