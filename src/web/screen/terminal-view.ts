// Shows a picture with xterm.js, stretched to fill its box. xterm.js only displays: it gets no key
// and no click, and since it cannot blink, the blinking and the cursor are ours.

import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import { AnsiPainter } from '../../render/ansi.ts';
import type { Picture } from '../../render/picture.ts';
import { box } from '../page/dom.ts';
import { watchLayoutRatio } from './layout-ratio.ts';

const BLINK_PHASE = 400;
/** At multiples of this size every cell's edge falls on a whole pixel, which leaves no seam. */
const FONT_STEP = 16;
/**
 * Browsers round lengths down, so this is added to keep a row from falling just short of its
 * pixels.
 */
const EPSILON = 1e-6;

const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

function fontFor({ rows }: Picture): string {
  return rows > 25 ? '"CO40 CGA"' : '"CO40 VGA"';
}

function withoutBlinkers(picture: Picture): Picture {
  const cells = picture.cells.map((cell) => (cell.blink ? { ...cell, glyph: ' ' } : cell));
  return { ...picture, cells };
}

export class TerminalView {
  readonly element = box('text');
  readonly #cursor = box('cursor');
  readonly #terminal = new Terminal({
    scrollback: 0,
    disableStdin: true,
    fontSize: 2 * FONT_STEP,
    cursorInactiveStyle: 'none',
  });
  readonly #fit = new FitAddon();
  readonly #painter = new AnsiPainter();
  readonly #resizes = new ResizeObserver(() => this.#stretch());
  readonly #stopWatching: () => void;
  #picture: Picture | undefined;
  #layoutRatio = 1;
  #font = '';
  #fontIsReady = false;
  #blinkTimer: number | undefined;
  #blinkedOff = false;

  constructor() {
    this.element.setAttribute('aria-hidden', 'true');
    // Stopped in the capture phase, a press can neither focus xterm.js nor select its text.
    for (const type of ['mousedown', 'wheel']) {
      this.element.addEventListener(type, (event) => event.stopPropagation(), {
        capture: true,
        passive: true,
      });
    }
    this.#terminal.loadAddon(this.#fit);
    this.#stopWatching = watchLayoutRatio(this.element, (ratio) => {
      this.#layoutRatio = ratio;
      this.#stretch();
    });
  }

  show(picture: Picture): void {
    this.#picture = picture;
    const font = fontFor(picture);
    if (font !== this.#font) void this.#useFont(font);
    this.#paint();
  }

  dispose(): void {
    clearTimeout(this.#blinkTimer);
    this.#font = '';
    this.#fontIsReady = false;
    this.#resizes.disconnect();
    this.#stopWatching();
    this.#terminal.dispose();
  }

  /** xterm.js measures a cell as soon as it is given a font, so the font must be there first. */
  async #useFont(font: string): Promise<void> {
    this.#font = font;
    this.#fontIsReady = false;
    await document.fonts.load(`${FONT_STEP}px ${font}`).catch(() => []);
    if (font !== this.#font) return;
    this.#terminal.options.fontFamily = `${font}, monospace`;
    if (!this.#terminal.element) this.#open();
    this.#fontIsReady = true;
    this.#paint();
    this.#stretch();
  }

  #open(): void {
    const terminal = this.#terminal;
    terminal.open(this.element);
    terminal.textarea?.setAttribute('disabled', '');
    // The rows are a picture in the program's own colours; the monitor has their text for readers.
    this.element.querySelector('.xterm-rows')?.setAttribute('inert', '');
    this.element.append(this.#cursor);
    this.#resizes.observe(this.#grid as Element);
  }

  get #grid(): HTMLElement | null {
    return this.element.querySelector('.xterm-screen');
  }

  #paint(): void {
    const picture = this.#picture;
    if (!picture || !this.#fontIsReady) return;
    const terminal = this.#terminal;
    if (terminal.cols !== picture.columns || terminal.rows !== picture.rows) {
      // Left to rewrap its lines for a narrower grid, xterm.js puts every row one place off.
      terminal.reset();
      terminal.resize(picture.columns, picture.rows);
      this.#stretch();
    }
    const blinks = picture.cursor !== undefined || picture.cells.some((cell) => cell.blink);
    if (!blinks || prefersStillness.matches) this.#blinkedOff = false;
    else this.#blinkTimer ??= window.setTimeout(() => this.#blink(), BLINK_PHASE);
    const shown = this.#blinkedOff ? withoutBlinkers(picture) : picture;
    const output = this.#painter.paint({ ...shown, cursor: undefined });
    if (output) terminal.write(output);
    this.#placeCursor(picture);
  }

  #blink(): void {
    this.#blinkTimer = undefined;
    this.#blinkedOff = !this.#blinkedOff;
    this.#paint();
  }

  #placeCursor({ cursor, columns, rows, cells }: Picture): void {
    this.#cursor.hidden = !cursor || this.#blinkedOff;
    if (!cursor) return;
    const height = cursor.block ? 1 : 1 / 8;
    Object.assign(this.#cursor.style, {
      left: `${(100 * cursor.x) / columns}%`,
      top: `${(100 * (cursor.y + 1 - height)) / rows}%`,
      width: `${100 / columns}%`,
      height: `${(100 * height) / rows}%`,
      background: `#${cells[cursor.y * columns + cursor.x].ink.toString(16).padStart(6, '0')}`,
    });
  }

  /**
   * `fit()` would change the grid, so only its proposed size is used, to choose a large enough
   * font.
   */
  #stretch(): void {
    const terminal = this.#terminal;
    const grid = this.#grid;
    const { clientWidth, clientHeight } = this.element;
    const room = this.#fit.proposeDimensions();
    if (!grid || !terminal.element || !room || clientHeight === 0 || !grid.offsetHeight) return;
    // A PC drew 40 columns with the glyphs of 80, twice as wide. A whole factor leaves no seam.
    const widening = 80 / terminal.cols;
    // It counts whole cells, so there may be room for most of one more.
    const across = (room.cols + 1) / (terminal.cols * widening);
    const growth = Math.max(across, (room.rows + 1) / terminal.rows);
    const ratio = this.#layoutRatio;
    const needed =
      (terminal.options.fontSize ?? FONT_STEP) * growth * Math.max(ratio, devicePixelRatio);
    const size = FONT_STEP * Math.ceil(needed / FONT_STEP);
    const fitsAlready = Math.abs(size - (terminal.options.fontSize ?? 0)) < 1;
    if (!fitsAlready) terminal.options.fontSize = size;
    // With the browser's zoom undone, the font's size is in the very pixels that it is drawn on.
    terminal.element.style.zoom = String((1 + EPSILON) / ratio);
    const x = (clientWidth * ratio) / (grid.offsetWidth * widening);
    const y = (clientHeight * ratio) / grid.offsetHeight;
    grid.style.transform = `scaleX(${widening})`;
    terminal.element.style.transform = `scale(${x}, ${y})`;
  }
}
