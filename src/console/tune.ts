// Notes that go on while their program waits or computes. They end no wait and make no frame.

/** @internal */
export interface Tune {
  /** When the tone next changes; Infinity if it never does. */
  readonly dueAt: number;
  /** When it last changed. During a wait, that may be later than the clock. */
  readonly changedAt: number;
  /** The next few changes, so that a host which is held up can keep the rhythm. */
  readonly upcoming: readonly (readonly [hertz: number, time: number])[];
  /** Makes the changes that are due by this time. */
  playUntil(time: number): void;
}
