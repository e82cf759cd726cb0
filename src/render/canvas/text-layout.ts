// Lays captions out as characters: side by side where they shared a line, shifted to fit, and
// wrapped at words where they cannot.

import { clamp } from '../../console/clamp.ts';
import { longestWord, wrapEvenly } from '../../console/text/wrap.ts';
import { type Box, centre, COLUMNS, project, right, union } from './box.ts';
import type { Caption } from './scene.ts';

/** A run of characters, at a column of the screen and a row of its paragraph. */
export interface TextRun {
  readonly caption: Caption;
  readonly glyphs: string;
  readonly column: number;
  readonly row: number;
}

export interface Paragraph {
  readonly source: Box;
  readonly rows: number;
  readonly runs: readonly TextRun[];
}

/** Whether a text has blanks to fill in, as in `P_ND_`, with no spaces between them. */
const hasBlanks = (text: string): boolean => /_\S|\S_/.test(text);

/** A word may overflow `width` rather than be cut, if it fits in `most`. */
function breakUp(text: string, width: number, most: number): string[] {
  const longest = longestWord(text);
  return wrapEvenly(text, Math.max(1, width, longest <= most ? longest : 0));
}

/** Underscores fuse into one line, so a text with blanks is spaced out. */
function linesOf({ text }: Caption, width: number): string[] {
  if (!hasBlanks(text)) return breakUp(text, width, COLUMNS);
  const lines = breakUp(text, Math.floor((width + 1) / 2), COLUMNS / 2);
  return lines.map((line) => [...line].join(' '));
}

const glyphsOf = (caption: Caption): string => linesOf(caption, Infinity).join('   ');

/** Room is kept for a second digit, so that nothing moves when a count passes 9. */
const roomFor = (caption: Caption): number => glyphsOf(caption).replace(/\b\d\b/g, '00').length;

const widthOf = (line: readonly Caption[], widthOfOne: (caption: Caption) => number): number =>
  line.reduce((sum, caption) => sum + widthOfOne(caption) + 1, -1);

const lengthOf = (caption: Caption): number => glyphsOf(caption).length;

/** Groups the captions that share a line, each line from left to right. */
function linesAmong(captions: readonly Caption[]): Caption[][] {
  const lines: Caption[][] = [];
  for (const caption of captions.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const line = lines.at(-1);
    const drop = line ? centre(caption.box).y - centre(line[0].box).y : Infinity;
    if (line && drop < Math.max(caption.box.height, line[0].box.height) / 2) line.push(caption);
    else lines.push([caption]);
  }
  return lines.map((line) => line.sort((a, b) => a.box.x - b.box.x));
}

/** The columns that these captions need, if none is to wrap. */
export function textWidth(captions: readonly Caption[]): number {
  return Math.max(0, ...linesAmong(captions).map((line) => widthOf(line, lengthOf)));
}

/** A shape's pixels (`from`), its dots (`to`), and the part of those that text may use. */
export interface TextArea {
  readonly from: Box;
  readonly to: Box;
  readonly inner: Box;
}

/** Listings often centre a button's text by eye, drawing it left-aligned. */
function looksCentred({ box }: Caption, from: Box): boolean {
  return Math.abs(centre(box).x - centre(from).x) < 0.08 * from.width;
}

function preferredColumn(
  caption: Caption,
  length: number,
  { from, to }: TextArea,
  alone: boolean,
): number {
  if (alone && looksCentred(caption, from)) return Math.floor(centre(to).x - length / 2);
  // A lone sign, such as a game's X or O, marks a place rather than starts a line.
  if (caption.centred || length === 1)
    return Math.round(project(centre(caption.box), from, to).x - length / 2);
  return Math.floor(project(caption.box, from, to).x);
}

/** Shifts a line's captions so that they do not overlap and stay inside `inner`. */
function shift(preferred: number[], lengths: number[], inner: Box): number[] {
  const columns = [...preferred];
  let edge = inner.x;
  for (const [index, length] of lengths.entries()) {
    columns[index] = Math.max(columns[index], edge);
    edge = columns[index] + length + 1;
  }
  edge = right(inner);
  for (let index = columns.length - 1; index >= 0; index--) {
    columns[index] = Math.min(columns[index], edge - lengths[index]);
    edge = columns[index] - 1;
  }
  return columns;
}

function layOutSideBySide(line: readonly Caption[], area: TextArea, alone: boolean): TextRun[] {
  const preferred = line.map((caption) => preferredColumn(caption, lengthOf(caption), area, alone));
  const hasSlack = !alone && widthOf(line, roomFor) <= area.inner.width;
  const columns = shift(preferred, line.map(hasSlack ? roomFor : lengthOf), area.inner);
  return line.map((caption, index) => ({
    caption,
    glyphs: glyphsOf(caption),
    column: columns[index],
    row: 0,
  }));
}

function layOutWrapped(line: readonly Caption[], area: TextArea, alone: boolean): TextRun[] {
  const { inner } = area;
  let row = 0;
  return line.flatMap((caption) => {
    const lines = linesOf(caption, inner.width);
    const longest = Math.max(...lines.map(({ length }) => length));
    return lines.map((glyphs) => {
      const length = caption.centred || alone ? glyphs.length : longest;
      const preferred = preferredColumn(caption, length, area, alone);
      const column = clamp(clamp(preferred, inner.x, right(inner) - length), 0, COLUMNS - length);
      return { caption, glyphs, column, row: row++ };
    });
  });
}

/** Keeps captions that start at the same x aligned, on the leftmost column that any of them got. */
function keepAligned(paragraphs: readonly Paragraph[]): Paragraph[] {
  const edges = new Map<number, number>();
  for (const { caption, column } of paragraphs.flatMap(({ runs }) => runs)) {
    if (!caption.centred)
      edges.set(caption.box.x, Math.min(column, edges.get(caption.box.x) ?? column));
  }
  const align = (run: TextRun, index: number, runs: readonly TextRun[]): TextRun => {
    const column = run.caption.centred ? run.column : (edges.get(run.caption.box.x) ?? run.column);
    const before = runs[index - 1];
    const isFree = before?.row !== run.row || before.column + before.glyphs.length < column;
    return isFree ? { ...run, column } : run;
  };
  return paragraphs.map((paragraph) => ({ ...paragraph, runs: paragraph.runs.map(align) }));
}

/** `isButton` says that the shape holds one caption and no more. */
export function layOutCaptions(
  captions: readonly Caption[],
  area: TextArea,
  isButton: boolean,
): Paragraph[] {
  const paragraphs = linesAmong(captions).map((line) => {
    const fits = widthOf(line, lengthOf) <= area.inner.width;
    const runs = (fits ? layOutSideBySide : layOutWrapped)(line, area, isButton);
    return { source: union(line.map(({ box }) => box)), rows: runs[runs.length - 1].row + 1, runs };
  });
  return isButton ? paragraphs : keepAligned(paragraphs);
}
