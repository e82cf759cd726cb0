// A canvas's 2D context, in terms of the console's three calls: a rectangle, a text and an image.

import { refuse, send, strict } from './output.js';

const TURN = 2 * Math.PI;
const LETTER_WIDTH = 0.6;
const ARC_SEGMENTS = 24;
const MAX_DOTS = 200;
const { cos, sin } = globalThis['Math'];

const DEFAULTS = {
  fillStyle: '#000000',
  strokeStyle: '#000000',
  lineWidth: 1,
  font: '10px sans-serif',
  textAlign: 'start',
  textBaseline: 'alphabetic',
};

/** How far below a text's anchor its baseline is, as a share of its size. */
const BASELINES = { top: 0.8, hanging: 0.8, middle: 0.3, bottom: -0.2 };

let origin = { x: 0, y: 0 };
const saved = [];
/** Lines, each a list of `points`. One that is a whole rectangle or disc also has its `box`. */
let path = [];

const fontSize = () => Number(/([\d.]+)p[xt]/.exec(context.font)?.[1] ?? 10);
const widthOf = (text) => String(text).length * fontSize() * LETTER_WIDTH;
const placed = (x, y) => [origin.x + Number(x), origin.y + Number(y)];

/** As in a browser, a call with a measure that is not a number draws nothing. */
function draw(kind, measures, ...rest) {
  if (measures.every(Number.isFinite)) send(kind, measures, ...rest.map(String));
}

function boxOf(x, y, width, height, radius = 0) {
  const [left, top] = placed(Math.min(x, +x + +width), Math.min(y, +y + +height));
  return [left, top, Math.abs(width), Math.abs(height), Number(radius)];
}

function outlineOf(box) {
  const [left, top, right, bottom] = [box[0], box[1], box[0] + box[2], box[1] + box[3]];
  const xs = [left, right, right, left, left];
  return { box, points: [top, top, bottom, bottom, top].map((y, at) => [xs[at], y]) };
}

/** An upright or level line is one rectangle, and any other a row of squares. */
function strokeSegment([x1, y1], [x2, y2]) {
  const size = Number(context.lineWidth);
  const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const patch = (x, y, width, height) =>
    draw('rect', [x - size / 2, y - size / 2, width + size, height + size, 0], context.strokeStyle);
  if (across === 0 || down === 0) return patch(Math.min(x1, x2), Math.min(y1, y2), across, down);
  const dots = Math.min(Math.ceil(Math.max(across, down) / Math.max(size, 2)), MAX_DOTS);
  for (let dot = 0; dot <= dots; dot++)
    patch(
      Math.round(x1 + ((x2 - x1) * dot) / dots),
      Math.round(y1 + ((y2 - y1) * dot) / dots),
      0,
      0,
    );
}

function strokeLine({ points }) {
  for (let at = 1; at < points.length; at++) strokeSegment(points[at - 1], points[at]);
}

function write(text, x, y, colour) {
  const { textAlign, textBaseline } = context;
  const size = fontSize();
  const shift = textAlign === 'right' || textAlign === 'end' ? widthOf(text) : 0;
  const place = placed(x - shift, +y + size * (BASELINES[textBaseline] ?? 0));
  draw('text', [...place, size], colour, text, textAlign === 'center' ? 'center' : 'left');
}

export const context = {
  ...DEFAULTS,
  fillRect: (x, y, width, height) => draw('rect', boxOf(x, y, width, height), context.fillStyle),
  clearRect: (x, y, width, height) => draw('rect', boxOf(x, y, width, height), '#FFFFFF'),
  strokeRect: (x, y, width, height) => strokeLine(outlineOf(boxOf(x, y, width, height))),
  fillText: (text, x, y) => write(text, x, y, context.fillStyle),
  strokeText: (text, x, y) => write(text, x, y, context.strokeStyle),
  measureText: (text) => strict('measureText()', { width: widthOf(text) }),
  drawImage(image, x, y, ...rest) {
    if (rest.length > 0) refuse('drawImage(image, x, y, width, height)');
    draw('image', placed(x, y), image.src);
  },
  beginPath: () => void (path = []),
  moveTo: (x, y) => void path.push({ points: [placed(x, y)] }),
  lineTo(x, y) {
    if (path.length === 0) path.push({ points: [] });
    path.at(-1).points.push(placed(x, y));
    path.at(-1).box = undefined;
  },
  closePath: () => void path.at(-1)?.points.push(path.at(-1).points[0]),
  rect: (x, y, width, height) => void path.push(outlineOf(boxOf(x, y, width, height))),
  roundRect: (...measures) => void path.push(outlineOf(boxOf(...measures))),
  arc(x, y, radius, from, to, isBackwards) {
    const isWhole = Math.abs(to - from) >= TURN - 0.01;
    const forwards = (((to - from) % TURN) + TURN) % TURN;
    const sweep = isWhole ? TURN : isBackwards ? forwards - TURN : forwards;
    if (isWhole) path.push({ points: [] });
    for (let segment = 0; segment <= ARC_SEGMENTS; segment++) {
      const angle = from + (sweep * segment) / ARC_SEGMENTS;
      context.lineTo(+x + radius * cos(angle), +y + radius * sin(angle));
    }
    if (isWhole) path.at(-1).box = boxOf(x - radius, y - radius, 2 * radius, 2 * radius, radius);
  },
  stroke: () => path.forEach(strokeLine),
  fill() {
    for (const { box, points } of path) {
      if (box) draw('rect', box, context.fillStyle);
      else if (points.length > 2) refuse('fill() (polygon)');
    }
  },
  translate(x, y) {
    [origin.x, origin.y] = placed(x, y);
  },
  save() {
    saved.push([
      { ...origin },
      Object.fromEntries(Object.keys(DEFAULTS).map((key) => [key, context[key]])),
    ]);
  },
  restore() {
    const [place, style] = saved.pop() ?? [origin];
    origin = place;
    Object.assign(context, style);
  },
};

/** A canvas that is given a size starts afresh. */
export function resetContext() {
  Object.assign(context, DEFAULTS);
  [origin, path, saved.length] = [{ x: 0, y: 0 }, [], 0];
}
