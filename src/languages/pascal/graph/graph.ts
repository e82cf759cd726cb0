// What the routines of Graph share in one run: the state, the video card and the memory.

import type { Console } from '../../../console/cartridge.ts';
import type { Video } from '../../../console/pc/video/video.ts';
import type { Localized } from '../../../console/text/locale.ts';
import { halt } from '../runtime/errors.ts';
import type { Memory } from '../runtime/memory.ts';
import type { Point } from './draw/geometry.ts';
import { Painter } from './draw/painter.ts';
import type { Driver, Mode } from './drivers.ts';
import { initialState, type State } from './state.ts';

/** Routines by their names in Pascal. A `var` parameter comes as an address. */
export type Routines = Readonly<Record<string, (...args: never[]) => number | string | void>>;

export const toInteger = (value: number): number => (value << 16) >> 16;

export class Graph {
  readonly state: State = initialState();
  readonly console: Console;
  readonly video: Video;
  readonly memory: Memory;

  constructor(console: Console, video: Video, memory: Memory) {
    this.console = console;
    this.video = video;
    this.memory = memory;
  }

  /** Ends the program if there is none, as Turbo Pascal does. */
  driver(): Driver {
    if (this.state.driver) return this.state.driver;
    this.console.crt.writeBytes('BGI Error: Graphics not initialized (use InitGraph)\r\n');
    return halt(1);
  }

  get mode(): Mode | undefined {
    return this.state.driver?.modes[this.state.mode];
  }

  /** Undefined while the screen shows text, where drawing has no effect. */
  painter(): Painter | undefined {
    this.driver();
    if (!this.video.mode) return undefined;
    const { viewport, pen, fill, screen, maxColour } = this.state;
    return new Painter(this.video.page, viewport.clips ? viewport : screen, pen, fill, maxColour);
  }

  onScreen(x: number, y: number): Point {
    const { left, top } = this.state.viewport;
    return { x: toInteger(x + left), y: toInteger(y + top) };
  }

  fail(result: number): number {
    return (this.state.result = result);
  }

  /** Stores the fields of a record that is all words. */
  storeWords(address: number, ...words: number[]): void {
    for (const [at, word] of words.entries())
      this.memory.view.setUint16(address + 2 * at, word, true);
  }

  tellOnce(topic: string, words: Localized): void {
    if (this.state.told.includes(topic)) return;
    this.state.told = [...this.state.told, topic];
    this.console.host.notice(words);
  }
}
