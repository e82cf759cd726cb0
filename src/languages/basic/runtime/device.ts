// A part of the runtime whose whole state is one object, so that a snapshot is a copy of it.

/** The copy is shallow: replace the arrays and objects in `state`, and never change them. */
export class Device<State extends object> {
  state: State;

  constructor(state: State) {
    this.state = state;
  }

  snapshot(): State {
    return { ...this.state };
  }

  restore(state: State): void {
    this.state = { ...state };
  }
}
