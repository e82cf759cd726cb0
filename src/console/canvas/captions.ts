// Sets captions as real characters: side by side where they shared a line, shifted to fit, and
// wrapped at words where they cannot.

import { clamp } from '../clamp.ts';
import { longestWord, wrapEvenly } from '../words.ts';
import { type Box, centre, COLUMNS, project, right, union } from './box.ts';
import type { Caption } from './scene.ts';

/** A run of characters, at a column of the screen and a row of its paragraph. */
export interface Run {
  readonly caption: Caption;
  readonly glyphs: string;
  readonly column: number;
  readonly row: number;
}

export interface Paragraph {
  readonly source: Box;
  readonly rows: number;
  readonly runs: readonly Run[];
}

/** Blanks to fill in, unless the listing has spaced them itself. */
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

const widthOf = (line: readonly Caption[], measure: (caption: Caption) => number): number =>
  line.reduce((sum, caption) => sum + measure(caption) + 1, -1);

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

/** The pixels of a shape, the columns that it was given, and those of them that text may use. */
export interface Measure {
  readonly from: Box;
  readonly to: Box;
  readonly inner: Box;
}

/** A listing centres a button's text by eye, with a left edge. */
function looksCentred({ box }: Caption, from: Box): boolean {
  return Math.abs(centre(box).x - centre(from).x) < 0.08 * from.width;
}

function wishedColumn(
  caption: Caption,
  length: number,
  { from, to }: Measure,
  alone: boolean,
): number {
  if (alone && looksCentred(caption, from)) return Math.floor(centre(to).x - length / 2);
  // A lone sign, such as a game's X or O, marks a place rather than starts a line.
  if (caption.centred || length === 1)
    return Math.round(project(centre(caption.box), from, to).x - length / 2);
  return Math.floor(project(caption.box, from, to).x);
}

/** Shifts a line's captions off each other and into the room. */
function shift(wishes: number[], lengths: number[], inner: Box): number[] {
  const columns = [...wishes];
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

function setSideBySide(line: readonly Caption[], measure: Measure, alone: boolean): Run[] {
  const wishes = line.map((caption) => wishedColumn(caption, lengthOf(caption), measure, alone));
  const hasSlack = !alone && widthOf(line, roomFor) <= measure.inner.width;
  const columns = shift(wishes, line.map(hasSlack ? roomFor : lengthOf), measure.inner);
  return line.map((caption, index) => ({
    caption,
    glyphs: glyphsOf(caption),
    column: columns[index],
    row: 0,
  }));
}

function setWrapped(line: readonly Caption[], measure: Measure, alone: boolean): Run[] {
  const { inner } = measure;
  let row = 0;
  return line.flatMap((caption) => {
    const lines = linesOf(caption, inner.width);
    const longest = Math.max(...lines.map(({ length }) => length));
    return lines.map((glyphs) => {
      const length = caption.centred || alone ? glyphs.length : longest;
      const wish = wishedColumn(caption, length, measure, alone);
      const column = clamp(clamp(wish, inner.x, right(inner) - length), 0, COLUMNS - length);
      return { caption, glyphs, column, row: row++ };
    });
  });
}

/** Captions that began at one x still do, as far left as the longest of them had to go. */
function keepAligned(paragraphs: readonly Paragraph[]): Paragraph[] {
  const edges = new Map<number, number>();
  for (const { caption, column } of paragraphs.flatMap(({ runs }) => runs)) {
    if (!caption.centred)
      edges.set(caption.box.x, Math.min(column, edges.get(caption.box.x) ?? column));
  }
  const align = (run: Run, index: number, runs: readonly Run[]): Run => {
    const column = run.caption.centred ? run.column : (edges.get(run.caption.box.x) ?? run.column);
    const before = runs[index - 1];
    const isFree = before?.row !== run.row || before.column + before.glyphs.length < column;
    return isFree ? { ...run, column } : run;
  };
  return paragraphs.map((paragraph) => ({ ...paragraph, runs: paragraph.runs.map(align) }));
}

/** `isButton` says that the shape holds one caption and no more. */
export function setCaptions(
  captions: readonly Caption[],
  measure: Measure,
  isButton: boolean,
): Paragraph[] {
  const paragraphs = linesAmong(captions).map((line) => {
    const fits = widthOf(line, lengthOf) <= measure.inner.width;
    const runs = (fits ? setSideBySide : setWrapped)(line, measure, isButton);
    return { source: union(line.map(({ box }) => box)), rows: runs[runs.length - 1].row + 1, runs };
  });
  return isButton ? paragraphs : keepAligned(paragraphs);
}
