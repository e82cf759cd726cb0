// A machine's display in true pixels: a canvas as the original looked in its browser.

import { alertLines } from '../../render/alert-box.ts';
import { type Box, centre } from '../../render/canvas/box.ts';
import type { Image } from '../../console/display/image.ts';
import type { Machine } from '../../console/machine.ts';
import { rendererOf } from '../../render/renderer-of.ts';
import type { Surface } from '../../render/surface.ts';

type Pen = CanvasRenderingContext2D;

const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';
const LONGEST_SIDE = 4096;
const LONGEST_TEXT = 1000;
/** The alert is drawn for a canvas of this size, and scaled. */
const ALERT_PAGE = 480;

function fillBox(pen: Pen, { x, y, width, height }: Box, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
  pen.fill();
}

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.fillStyle = colour;
  pen.font = `${size}px ${FONT}`;
  if (size > 0) pen.fillText(text.slice(0, LONGEST_TEXT), x, y);
}

function drawImage(pen: Pen, { strokes }: Image, x: number, y: number): void {
  pen.save();
  pen.translate(x, y);
  pen.lineCap = pen.lineJoin = 'round';
  for (const { path, fill, line } of strokes) {
    const outline = new Path2D(path);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(outline);
    }
    if (line) {
      [pen.strokeStyle, pen.lineWidth] = line;
      pen.stroke(outline);
    }
  }
  pen.restore();
}

function surfaceOf(pen: Pen): Surface {
  return {
    rect: (box, radius, colour) => fillBox(pen, box, radius, colour),
    text(text, x, y, { colour, size, align }) {
      pen.textAlign = align;
      // Arial's underscores touch, and the player must be able to count blanks.
      pen.letterSpacing = text.includes('__') ? `${size / 8}px` : '0px';
      write(pen, text, x, y, size, colour);
      pen.letterSpacing = '0px';
    },
    image: (image, x, y) => drawImage(pen, image, x, y),
  };
}

/** White within black, so that it shows on any colour. */
function drawMarker(pen: Pen, { x, y, width, height }: Box, unit: number): void {
  pen.beginPath();
  pen.roundRect(x - 2 * unit, y - 2 * unit, width + 4 * unit, height + 4 * unit, 10 * unit);
  for (const [colour, thickness] of [
    ['#000', 6],
    ['#fff', 3],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = thickness * unit;
    pen.stroke();
  }
}

/** At the top of the page, where a browser puts its own. */
function drawAlert(pen: Pen, message: string, page: Box, unit: number): void {
  const lines = alertLines(message, 16);
  fillBox(pen, page, 0, '#0003');
  pen.translate(centre(page).x, 0);
  pen.scale(unit, unit);
  const height = 70 + 22 * lines.length;
  fillBox(pen, { x: -171, y: 7, width: 342, height: height + 2 }, 9, '#777');
  fillBox(pen, { x: -170, y: 8, width: 340, height }, 8, '#fff');
  pen.textAlign = 'center';
  for (const [row, line] of lines.entries()) write(pen, line, 0, 40 + 22 * row, 16, '#111');
  fillBox(pen, { x: -36, y: height - 34, width: 72, height: 30 }, 15, '#0b57d0');
  write(pen, 'OK', 0, height - 14, 14, '#fff');
}

/** The bitmap has the display's proportions, and a pixel for each of the device's that it covers. */
export function drawPixels(element: HTMLCanvasElement, machine: Machine, marker?: Box): void {
  const { display, alertMessage } = machine;
  const pen = element.getContext('2d');
  if (!pen || !display.hasPixels) return;
  const page = { x: 0, y: 0, width: display.width, height: display.height };
  const shown = element.getBoundingClientRect();
  const fitted = Math.min(shown.width / page.width, shown.height / page.height) || 1;
  const scale = Math.min(
    fitted * devicePixelRatio,
    LONGEST_SIDE / Math.max(page.width, page.height),
  );
  // Setting a size also clears the bitmap and resets the pen.
  element.width = Math.max(1, Math.round(page.width * scale));
  element.height = Math.max(1, Math.round(page.height * scale));
  pen.scale(element.width / page.width, element.height / page.height);

  rendererOf(display).drawPixels?.(surfaceOf(pen));
  const unit = Math.min(page.width, page.height) / ALERT_PAGE;
  if (marker) drawMarker(pen, marker, unit);
  if (alertMessage !== undefined) drawAlert(pen, alertMessage, page, unit);
}
