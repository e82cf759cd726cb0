// Finds the boxes that may contain a given box, without searching them all. Each is listed under
// every horizontal band of the page that it crosses, and only one band is searched.

import { clamp } from '../../console/clamp.ts';
import { bottom, type Box, centre, SCREEN } from './box.ts';

const BANDS = SCREEN.height;

export class SpatialIndex<Item> {
  readonly #bands: Item[][] = Array.from({ length: BANDS }, () => []);
  readonly #page: Box;

  constructor(page: Box) {
    this.#page = page;
  }

  add(item: Item, box: Box): void {
    const last = this.#bandAt(bottom(box));
    for (let band = this.#bandAt(box.y); band <= last; band++) this.#bands[band].push(item);
  }

  /** The items that cross the band of this box's centre, in the order in which they were added. */
  candidatesFor(box: Box): readonly Item[] {
    return this.#bands[this.#bandAt(centre(box).y)];
  }

  #bandAt(y: number): number {
    return clamp(Math.floor((y / this.#page.height) * BANDS), 0, BANDS - 1);
  }
}
