// Real time, which playback gets from its host: a page, a terminal or a test.

export interface WallClock {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `wake` once, no sooner than `ms` from now. Returns a function to cancel that. */
  after(ms: number, wake: () => void): () => void;
}
