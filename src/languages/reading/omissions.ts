// Says which lines of a file were left out of its listing.

import type { ListingWarning } from '../shared/listing.ts';
import type { Omission } from './article.ts';

/** Such as `1-7, 333`: the lines above the listing, and those below it. */
function rangesOf(omissions: readonly Omission[]): string {
  const sides = [true, false].map((side) => omissions.filter(({ isAbove }) => isAbove === side));
  return sides
    .filter((side) => side.length > 0)
    .map((side) => [...new Set([side[0].line, side[side.length - 1].line])].join('-'))
    .join(', ');
}

export function warningsOfOmissions(omissions: readonly Omission[]): ListingWarning[] {
  if (omissions.length === 0) return [];
  const ranges = rangesOf(omissions);
  const reason =
    omissions.length === 1
      ? {
          en: `line ${ranges} is left out, as text around the listing`,
          fr: `la ligne ${ranges} est écartée, comme texte autour du programme`,
        }
      : {
          en: `lines ${ranges} are left out, as text around the listing`,
          fr: `les lignes ${ranges} sont écartées, comme texte autour du programme`,
        };
  const warnings = [{ place: { line: omissions[0].line, column: 1 }, reason }];
  const code = omissions.find(({ isCode }) => isCode);
  if (!code) return warnings;
  const apart = {
    en: 'this looks like code, but stands apart from the longest listing, which alone runs',
    fr: 'ceci ressemble à du code, mais hors du plus long programme, qui seul s’exécute',
  };
  return [...warnings, { place: { line: code.line, column: 1 }, reason: apart }];
}
