// Event traps: ON KEY, ON TIMER and their kin. Each is named as in the program, such as `KEY11`.

import { Device } from './device.ts';
import { NOWHERE } from './program.ts';

export interface Trap {
  readonly handler: number;
  readonly mode: 'ON' | 'OFF' | 'STOP';
  /** It has happened, and its handler has not been called yet. */
  readonly isDue: boolean;
  /** While its handler runs, how many GOSUBs are in progress. Otherwise 0. */
  readonly depth: number;
  /** What ON TIMER or ON PLAY was given. */
  readonly argument: number;
}

interface EventsState {
  traps: Readonly<Record<string, Trap>>;
  /** Some trap is not off, so the program looks for events between its statements. */
  isWatching: boolean;
  /** When the timer next fires. */
  alarm: number;
  checks: number;
  /** A handler has been called, so a RETURN may be the end of one. */
  hasCalled: boolean;
}

const UNSET: Trap = { handler: NOWHERE, mode: 'OFF', isDue: false, depth: 0, argument: 0 };
const initial = (): EventsState => ({
  traps: {},
  isWatching: false,
  alarm: Infinity,
  checks: 0,
  hasCalled: false,
});

const isArmed = ({ mode, handler }: Trap): boolean => mode !== 'OFF' && handler !== NOWHERE;

export class Events extends Device<EventsState> {
  constructor() {
    super(initial());
  }

  reset(): void {
    this.state = initial();
  }

  trap(name: string): Trap {
    return this.state.traps[name] ?? UNSET;
  }

  /** The names of the traps that are set and not off. */
  get armed(): string[] {
    return Object.keys(this.state.traps).filter((name) => isArmed(this.trap(name)));
  }

  change(name: string, changes: Partial<Trap>): void {
    const trap = { ...this.trap(name), ...changes };
    this.state.traps = {
      ...this.state.traps,
      [name]: isArmed(trap) ? trap : { ...trap, isDue: false },
    };
    this.state.isWatching = this.armed.length > 0;
  }

  raise(name: string): void {
    this.change(name, { isDue: true });
  }

  /** The trap whose handler must be called now, if any. */
  get due(): string | undefined {
    return Object.keys(this.state.traps).find((name) => {
      const { isDue, mode, depth } = this.trap(name);
      return isDue && mode === 'ON' && depth === 0;
    });
  }

  /** Frees the traps whose handlers have returned, now that so many GOSUBs are left. */
  release(gosubs: number): void {
    for (const name in this.state.traps)
      if (this.trap(name).depth > gosubs) this.change(name, { depth: 0 });
  }
}
