// Carries out on the console what a script asked of its page. A script can change that page, so
// nothing in a report is trusted.

import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import * as v from 'valibot';
import type { Console } from '../../console/cartridge.ts';
import { printable } from '../../console/text/locale.ts';
import {
  checkCallCount,
  checkCanvasSize,
  checkedCaption,
  checkMeasures,
} from '../shared/canvas-limits.ts';
import { SourceError } from '../shared/source-error.ts';

extend([names]);

const DEFAULT_SIZE = [300, 150] as const;
const LONGEST_NAME = 40;

const [number, string] = [v.number(), v.string()];

const CALL = v.union([
  v.tuple([v.literal('rect'), v.tuple([number, number, number, number, number]), string]),
  v.tuple([
    v.literal('text'),
    v.tuple([number, number, number]),
    string,
    string,
    v.picklist(['left', 'center']),
  ]),
  v.tuple([v.literal('image'), v.tuple([number, number]), string]),
  v.tuple([
    v.literal('resize'),
    v.tuple([v.pipe(number, v.integer()), v.pipe(number, v.integer())]),
  ]),
  v.tuple([v.literal('log'), v.tuple([]), string]),
  v.tuple([v.literal('alert'), v.tuple([]), string]),
]);

const REPORT = v.pipe(
  string,
  v.parseJson(),
  v.object({
    /** Each call, after its line. */
    calls: v.array(v.tuple([v.pipe(number, v.safeInteger(), v.minValue(0)), CALL])),
    /** When the next timer is due. */
    due: v.nullable(v.pipe(number, v.safeInteger())),
    wantsKeys: v.boolean(),
    wantsClicks: v.boolean(),
  }),
);

export type Call = v.InferOutput<typeof CALL>;
export type Report = v.InferOutput<typeof REPORT>;

export function readReport(text: string | undefined): Report | undefined {
  const { success, output } = v.safeParse(REPORT, text);
  return success ? output : undefined;
}

/** The console has no translucent colours. One that is wholly transparent gives undefined. */
function colourOf(style: string): string | undefined {
  const colour = colord(style);
  if (colour.isValid()) return colour.alpha() > 0 ? colour.alpha(1).toHex() : undefined;
  const shown = printable(style.slice(0, LONGEST_NAME));
  throw new SourceError({
    en: `"${shown}" is not a colour`,
    fr: `« ${shown} » n’est pas une couleur`,
  });
}

export const captionOf = (text: string): string =>
  printable(checkedCaption(text).replace(/\s/g, ' '));

/** Any call but an alert, which waits. */
export function carryOut(call: Call, { canvas, crt }: Console): void {
  if (call[0] === 'log') {
    for (const line of call[2].split('\n')) crt.writeLn(printable(line));
    return;
  }
  if (call[0] === 'resize') {
    checkCanvasSize(...call[1]);
    return canvas.resize(...call[1]);
  }
  checkMeasures(call[1]);
  if (!canvas.isShown) canvas.resize(...DEFAULT_SIZE);
  if (call[0] === 'image') canvas.image(captionOf(call[2]), ...call[1]);
  const colour = call[0] === 'image' ? undefined : colourOf(call[2]);
  if (colour && call[0] === 'rect') canvas.roundRect(...call[1], colour);
  if (colour && call[0] === 'text') {
    const [x, y, size] = call[1];
    canvas.text(x, y, captionOf(call[3]), colour, size, call[4]);
  }
  checkCallCount(canvas, 'clearRect');
}
