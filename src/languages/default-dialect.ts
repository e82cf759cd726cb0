// The language of a listing that names none, as version 1.0 guessed it. Stored tapes and listings
// depend on this guess, so it must never change. It therefore shares nothing with the languages'
// finders, which may improve.

import type { Listing } from './shared/listing.ts';

const OTHER_FORMAT = /^\s*(?:\{\s*"co40"|<!doctype html|<html)/i;
const MARKER = /^\s*(?:[-*•>]|\d{1,5}[.:)]?)(?:\s|$)/;
const JUDGED_LENGTH = 120;

const PASCAL = [
  /^(?:program|unit)\s+\w+\s*(?:\([\w\s,]*\)\s*)?;/i,
  /^uses(?:\s*$|\s*\{|\s+\w+\s*[,;{])/i,
  /^[\w.[\], ^]+:=.*;$|^(?:begin|end;)$|^(?:write(?:ln)?|readln)\s*[(;]/i,
];
const PASCAL_END = /(?:^|;|\bbegin\s|\bend\s|\)\s)\s*end\s*\.(?!\S)/i;

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const TYPE = '(?:nombre|entier|reel|texte|chaine|couleur|booleen|tableau|liste|toile)';
const PSEUDO = new RegExp(
  `^(?:${[
    `${NAME}(?: ?, ?${NAME})* (?:est une?|sont des) ${TYPE}[sx]?$`,
    String.raw`${NAME}(?:\[.*\])? (?:vaut|ajoute|←) `,
    'si .* alors$|sinon$|fin[ _]?(?:si|pour|tant[ _]?que|procedure|fonction)$',
    `pour ${NAME} (?:allant )?de .* a |pour chaque ${NAME} dans |tant ?que .*[=<>]`,
    String.raw`(?:procedure|fonction|appelle) ${NAME} ?\([^:]*\)$`,
    String.raw`(?:afficher?|ecri(?:s|re)|demander?|alerte)(?: ?\(? ?""| ?\(.*\)$| \d)`,
    'cliquer .* dans ',
  ].join('|')})`,
  'u',
);
const PSEUDO_KEYWORD =
  /(?<![\p{L}\d_])(?:si|sinon|fin|pour|tant|repeter?|jusqu['’]a|procedure|fonction|appelle|appeler|retourner?|renvoie|renvoyer|sortir|sors|afficher?|ecris|ecrire|demander?|lis|lire|saisir|cliquer?|alors|que|de|a|par|pas|dans|chaque|allant|faire|ce|vaut|ajoute|est|une?|sont|des|et|ou|non|mod|modulo|div)(?![\p{L}\d_])/gu;

const JAVASCRIPT =
  /\bfunction\b[\s\w$*]*\([^:]*\)\s*\{|^(?:var|let)\s+[\w$]+\s*=|\)\s*=>|\b(?:document|window|console)\.\w+\s*[(=]/;

function isPascal(line: string): boolean {
  if (PASCAL.some((pattern) => pattern.test(line))) return true;
  return PASCAL_END.test(line.replace(/'[^']*'|\{[^}]*\}/g, ' '));
}

function isPseudo(line: string): boolean {
  const skeleton = line
    .replace(/"[^"]*"|[“”][^“”"]*[“”"]|«[^»]*»|(?<!\p{L})['‘][^'’]*['’]/gu, '""')
    .replace(/(?:(?<!:)\/\/|# ).*/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  if (!PSEUDO.test(skeleton) || /[;:]$|[\p{L})] ?[.!?…]$/u.test(skeleton)) return false;
  const touching = skeleton.replace(PSEUDO_KEYWORD, '+').match(/(?<=\p{L})[ '’](?=\p{L})/gu);
  return (touching?.length ?? 0) < 3;
}

const TESTS = {
  pascal: isPascal,
  pseudo: isPseudo,
  javascript: (line: string): boolean => JAVASCRIPT.test(line),
};

function essenceOf(line: string): string {
  const bare = line.replace(MARKER, '').trim();
  if (bare.length <= 2 * JUDGED_LENGTH) return bare;
  const middle = bare.slice(JUDGED_LENGTH, -JUDGED_LENGTH);
  const quote = middle.split('"').length % 2 === 0 ? '"' : '';
  const brace = middle.match(/[{}]/g)?.at(-1) ?? '';
  return bare.slice(0, JUDGED_LENGTH) + quote + brace + bare.slice(-JUDGED_LENGTH);
}

export function defaultDialect({ name, source }: Listing): string | undefined {
  if (source.trim() === '') return undefined;
  const lines = OTHER_FORMAT.test(source) ? [] : source.split('\n').map(essenceOf).filter(Boolean);
  let best = /\.pas$/i.test(name) ? 'pascal' : /\.pseudo$/i.test(name) ? 'pseudo' : undefined;
  let most = 0;
  for (const [dialect, isTelling] of Object.entries(TESTS)) {
    const count = lines.filter(isTelling).length;
    if (count > most) [best, most] = [dialect, count];
  }
  return best;
}
