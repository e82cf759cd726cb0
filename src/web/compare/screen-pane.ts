// One of the two screens, with its title and marks laid over its cells.

import { type Box, union } from '../../render/canvas/box.ts';
import type { Picture } from '../../render/picture.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { Monitor } from '../screen/monitor.ts';

type Grid = Pick<Picture, 'columns' | 'rows'>;

type Size = Pick<Box, 'width' | 'height'>;

const SVG = 'http://www.w3.org/2000/svg';
/** Marks within a box of this many cells are ringed, to be seen from the back of a classroom. */
const MAX_RINGED_CELLS = 12;

/** The edges between the given cells and the others. */
function outlineOf(cells: readonly number[], { columns }: Grid): string {
  const marked = new Set(cells);
  const edges = cells.map((cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    return [
      marked.has(cell - columns) ? '' : `M${x} ${y}h1`,
      marked.has(cell + columns) ? '' : `M${x} ${y + 1}h1`,
      x > 0 && marked.has(cell - 1) ? '' : `M${x} ${y}v1`,
      x < columns - 1 && marked.has(cell + 1) ? '' : `M${x + 1} ${y}v1`,
    ].join('');
  });
  return edges.join('');
}

/** A rectangle for each run of neighbours in a row. The pixels are in order. */
function runsOf(pixels: readonly number[], width: number): string {
  let path = '';
  for (let first = 0, next = 1; first < pixels.length; next++) {
    if (pixels[next] === pixels[next - 1] + 1 && pixels[next] % width !== 0) continue;
    const [x, y] = [pixels[first] % width, Math.floor(pixels[first] / width)];
    path += `M${x} ${y}h${next - first}v1h${first - next}z`;
    first = next;
  }
  return path;
}

function ringOf(cells: readonly number[], { columns }: Grid): string {
  if (cells.length === 0 || cells.length > MAX_RINGED_CELLS) return '';
  const { x, y, width, height } = union(
    cells.map((cell): Box => ({
      x: cell % columns,
      y: Math.floor(cell / columns),
      width: 1,
      height: 1,
    })),
  );
  if (width * height > MAX_RINGED_CELLS) return '';
  const [across, down] = [width / 2 + columns / 20, height / 2 + 1.6];
  const arc = (by: number): string => `a${across} ${down} 0 1 0 ${by} 0`;
  return `M${x + width / 2 - across} ${y + height / 2}${arc(2 * across)}${arc(-2 * across)}`;
}

export class ScreenPane {
  readonly element: HTMLElement;
  readonly monitor = new Monitor();
  readonly bezel: HTMLElement;
  readonly #caption = element('span');
  readonly #marks = document.createElementNS(SVG, 'svg');
  readonly #pixels = this.#addPath('co40-differing-pixels');
  readonly #differing = this.#addPath('co40-differing');
  readonly #picked = this.#addPath('co40-picked');

  constructor(side: string, name: Words) {
    this.#marks.setAttribute('class', 'co40-marks');
    this.#marks.setAttribute('preserveAspectRatio', 'none');
    this.#marks.setAttribute('aria-hidden', 'true');
    this.monitor.element.append(this.#marks);
    this.bezel = box('bezel', this.monitor.element);
    this.element = element(
      'section',
      { class: `co40-screen-pane co40-screen-pane-${side}`, 'aria-label': name },
      box('plate', element('h2', {}, name), this.#caption),
      this.bezel,
    );
  }

  caption(words: Words): void {
    bindWords(this.#caption, words);
  }

  mark(grid: Grid, differing: readonly number[], picked: number | undefined): void {
    this.#pixels.removeAttribute('d');
    this.#marks.setAttribute('viewBox', `0 0 ${grid.columns} ${grid.rows}`);
    this.#differing.setAttribute('d', outlineOf(differing, grid) + ringOf(differing, grid));
    this.#picked.setAttribute('d', outlineOf(picked === undefined ? [] : [picked], grid));
  }

  /** Covers these pixels of a graphics mode. It follows `mark`, which sets the grid. */
  markPixels(grid: Grid, { width, height }: Size, pixels: readonly number[]): void {
    this.#pixels.setAttribute('transform', `scale(${grid.columns / width} ${grid.rows / height})`);
    this.#pixels.setAttribute('d', runsOf(pixels, width));
  }

  #addPath(name: string): SVGPathElement {
    const path = this.#marks.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', name);
    return path;
  }
}
