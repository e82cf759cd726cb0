// What compiles, but may not do what was meant.

import { toGlyphs } from '../../console/text/wrap.ts';
import { warnOfUnshown } from '../shared/code-pages.ts';
import type { Listing, ListingWarning } from '../shared/listing.ts';
import { tokenize } from './syntax/lexer.ts';
import type { Token } from './syntax/token.ts';

const isWhole = (token?: Token): token is Token => /^\d+$/.test(token?.text ?? '');

const touch = (left: Token, right: Token): boolean =>
  left.line === right.line && left.column + left.text.length === right.column;

/** Whether a comma that touches a whole number on each side is at `index`. */
function isTightComma(tokens: readonly Token[], index: number): boolean {
  const [left, comma, right] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (comma?.text !== ',' || !isWhole(left) || !isWhole(right)) return false;
  return touch(left, comma) && touch(comma, right);
}

/** The brackets of `affiche` or of an array, and not those of a call or an index. */
function opensList(bracket: Token, before?: Token): boolean {
  if (!before) return true;
  if (bracket.key === '(') return /^(?:afficher?|ecris|ecrire)$/.test(before.key);
  return !touch(before, bracket) || (before.kind === 'sign' && !/[\])]/.test(before.key));
}

/**
 * `2,5` is two values, where a French reader sees one. A routine counts its values, so only lists
 * of any length are doubtful; and nobody takes `1,2,3` for a number.
 */
function warnOfCommas(tokens: readonly Token[]): ListingWarning[] {
  const warnings: ListingWarning[] = [];
  /** For each open bracket, whether it holds any number of values. */
  const brackets: boolean[] = [];
  for (const [index, { key, line, column }] of tokens.entries()) {
    const before = tokens[index - 1];
    if (key === '(' || key === '[') brackets.push(opensList(tokens[index], before));
    if (key === ')' || key === ']') brackets.pop();
    if (brackets.at(-1) === false || !isTightComma(tokens, index)) continue;
    if (isTightComma(tokens, index - 2) || isTightComma(tokens, index + 2)) continue;
    const [whole, part] = [before.text, tokens[index + 1].text];
    const reason = {
      en: `this comma parts two values, ${whole} and ${part}; for a decimal write ${whole}.${part}, or else put a space after the comma`,
      fr: `cette virgule sépare deux valeurs, ${whole} et ${part} ; pour un décimal écrivez ${whole}.${part}, sinon mettez une espace après la virgule`,
    };
    warnings.push({ place: { line, column }, reason });
  }
  return warnings;
}

export function pseudoWarnings(listing: Listing): ListingWarning[] {
  const tokens = tokenize(listing.source);
  // A canvas has more glyphs than the text screen, so warn only of those that both lack.
  const texts = tokens.flatMap(({ value, line, column }) => {
    if (typeof value !== 'string') return [];
    const text = value.replace(/\P{ASCII}/gu, (one) => (toGlyphs(one) === '?' ? one : ''));
    return { text, line, column };
  });
  return [...warnOfUnshown(listing, texts), ...warnOfCommas(tokens)];
}
