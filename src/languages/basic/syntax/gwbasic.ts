// A GW-BASIC program: numbered lines, perhaps out of order, wrapped, or typed without spaces.

import type { SourceLine } from '../runtime/program.ts';
import { EIGHT_BIT_KEYWORD } from './keywords.ts';
import { type Splitting, tokensOf } from './lexer.ts';
import { isFaulty, type ParsedLine, parseLine } from './line.ts';

/** GW-BASIC's own limit is 255, which a line that it lists may pass. */
const LONGEST_WRAPPED_LINE = 1000;

const parse = (source: SourceLine, splits?: Splitting): ParsedLine =>
  parseLine(source, 'gwbasic', splits);

/** A line without a number continues the one above, if it makes no sense by itself. */
function unwrapped(sources: readonly SourceLine[]): ParsedLine[] {
  const lines: ParsedLine[] = [];
  for (const source of sources) {
    if (source.text.trim() === '') continue;
    const [line, above] = [parse(source), lines.at(-1)];
    const mayContinue =
      line.number === undefined &&
      above?.number !== undefined &&
      above.source.text.length < LONGEST_WRAPPED_LINE;
    if (mayContinue && (/^\s*(?::|ELSE)/i.test(source.text) || isFaulty(line) || isFaulty(above)))
      lines[lines.length - 1] = parse({
        ...above.source,
        text: `${above.source.text} ${source.text}`,
      });
    else lines.push(line);
  }
  return lines;
}

function namesIn({ source }: ParsedLine): string[] {
  return tokensOf(source.text, 0, 'gwbasic')
    .filter(({ kind }) => kind === 'name')
    .map(({ text }) => text.replace(/[%!#$]/, ''));
}

/** The line as the first of these ways reads it without a fault, or else as it was. */
function mend(line: ParsedLine, ...ways: Splitting[]): ParsedLine {
  for (const splits of ways) {
    const mended = parse(line.source, splits);
    if (!isFaulty(mended)) return mended;
  }
  return line;
}

const always: Splitting = () => true;
const isRemark: Splitting = (word) => word.startsWith('REM');
const beginsWithKeyword: Splitting = (word) => EIGHT_BIT_KEYWORD.exec(word)?.index === 0;
/** These would swallow the rest of a sound line, and so hide that it was sound. */
const isHarmless: Splitting = (word) => !/^(?:REM|DATA|AS)/.test(word);

const holdsKeyword = (name: string): boolean =>
  EIGHT_BIT_KEYWORD.test(`${name}(`) || EIGHT_BIT_KEYWORD.test(`${name}$`);

/**
 * If a line makes sense only with its keywords run together, the listing is for an 8-bit BASIC, and
 * `IFA=BTHENC=1` is no assignment either. But a name such as SCORE stays whole if a line needs it so.
 */
function withKeywordsApart(parsed: readonly ParsedLine[]): readonly ParsedLine[] {
  const lines = parsed.map((line) => (isFaulty(line) ? mend(line, isRemark) : line));
  const faulty = new Set(lines.filter(isFaulty));
  const unsplittable = [...faulty].filter((line) => mend(line, always) === line);
  if (unsplittable.length === faulty.size)
    return lines.map((line) => (faulty.has(line) ? mend(line, beginsWithKeyword) : line));
  const doubtful = new Set(
    parsed.filter((line) => !isFaulty(line) && namesIn(line).some(holdsKeyword)),
  );
  const whole = new Set(
    [...doubtful].filter((line) => mend(line, isHarmless) === line).flatMap(namesIn),
  );
  const isUnknown: Splitting = (word) => !whole.has(word);
  return lines.map((line) => {
    if (faulty.has(line)) return mend(line, isUnknown, always, beginsWithKeyword);
    return doubtful.has(line) ? mend(line, (word) => isUnknown(word) && isHarmless(word)) : line;
  });
}

/** Lines go in the order of their numbers, and one replaces an earlier one of the same number. */
export function parseGwBasic(
  sources: readonly SourceLine[],
  onReplaced: (line: ParsedLine) => void,
): ParsedLine[] {
  const numbered = new Map<number, ParsedLine[]>();
  let group: ParsedLine[] = [];
  numbered.set(-1, group);
  for (const line of withKeywordsApart(unwrapped(sources))) {
    if (line.number !== undefined) {
      const [replaced] = numbered.get(line.number) ?? [];
      if (replaced && replaced.place.file === line.place.file) onReplaced(replaced);
      numbered.set(line.number, (group = []));
    }
    group.push(line);
  }
  return [...numbered].sort(([a], [b]) => a - b).flatMap(([, each]) => each);
}
