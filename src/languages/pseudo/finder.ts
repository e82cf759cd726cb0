// Tells French pseudo-code from French prose, which has many of the same words.

import { findByKind, type Finder, type LineKind } from '../shared/finder.ts';

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const TYPE = '(?:nombre|entier|reel|texte|chaine|couleur|booleen|tableau|liste|toile)';

const TELLING = new RegExp(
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

const FIRST_WORDS = String.raw`si|sinon|fin|pour|tant|repeter?|jusqu['’]a|procedure|fonction|appelle|appeler|retourner?|renvoie|renvoyer|sortir|sors|afficher?|ecris|ecrire|demander?|lis|lire|saisir|cliquer?`;
const INNER_WORDS =
  'alors|que|de|a|par|pas|dans|chaque|allant|faire|ce|vaut|ajoute|est|une?|sont|des|et|ou|non|mod|modulo|div';

const TARGET = String.raw`${NAME}(?:\[.*\])?`;
const ORDER = '(?:afficher?|ecri(?:s|re)|demander?|li(?:s|re)|saisir|retourner?|renvoie|appelle)';

/** Statements that are less telling than those above, or that a textbook would write. */
const STATEMENT = new RegExp(
  `^(?:${[
    String.raw`${TARGET} ?(?:<-|:=|[-+]?=|←)|${TARGET} (?:prend la valeur|recoit) |${NAME}\(.*\)$`,
    `${ORDER}(?: [^ ]+$| .*(?:""|[-+*/[]))`,
    String.raw`(?:(?:sinon ?)?si|tant ?que|jusqu['’]a) (?:.*[=<>≤≥≠]|.* (?:alors|faire)\b|\S+$)`,
    `pour ${NAME} (?:dans |=|←|.* faire$)|(?:repeter?|sortir|fin)$`,
  ].join('|')})`,
  'u',
);

/** How a statement may begin, though a sentence may too. */
const OPENING = new RegExp(
  String.raw`^(?:(?!si |pour )(?:${FIRST_WORDS})(?![\p{L}\d_])|${TARGET} (?:vaut|ajoute|est une? ${TYPE})|${NAME}[([])`,
  'u',
);
/** The head of a block, in any words. A sentence that begins alike has a comma or a full stop. */
const BLOCK_HEAD = /^(?:pour (?:chaque|tou(?:te?|s|tes))|si|selon|cas) [^,.!?]*:$/;
const CODE_SIGN = /[=<>←≤≥≠+*]|\p{L}[([]|^\S+ ""/u;
const KEYWORD = new RegExp(
  String.raw`(?<![\p{L}\d_])(?:${FIRST_WORDS}|${INNER_WORDS})(?![\p{L}\d_])`,
  'gu',
);

/** Lower case, without accents, comments or the insides of texts. */
function skeletonOf(line: string): string {
  return line
    .replace(/"[^"]*(?:"|$)|[“”][^“”"]*[“”"]|«[^»]*»|(?<!\p{L})['‘][^'’]*['’]/gu, '""')
    .replace(/(?:(?<!:)\/\/|# ).*/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** In code, two names never touch. A typo in a keyword makes two or three do so. */
const touchingNames = (skeleton: string): number =>
  skeleton.replace(KEYWORD, '+').match(/(?<=\p{L})[ '’](?=\p{L})/gu)?.length ?? 0;

const endsAsSentence = (skeleton: string): boolean => /[\p{L})] ?[.!?…]$/u.test(skeleton);

const readsAsSentence = (skeleton: string): boolean =>
  touchingNames(skeleton) >= 3 || endsAsSentence(skeleton);

/** Fewer words than this may be an order that the language lacks, such as `Calculer la somme.` */
const SENTENCE_WORDS = 6;

function kindOf(line: string): LineKind {
  if (/^(?:\/\/|@|#+(?:\s|$))/.test(line)) return 'comment';
  const skeleton = skeletonOf(line);
  if (/^\||:\/\//.test(skeleton)) return 'prose';
  // Neither a full stop nor a colon at its end stops a statement from being one.
  const bare = skeleton.replace(/[ .:;!?…]+$/, '');
  const touching = touchingNames(bare);
  const hasShape = TELLING.test(bare) || STATEMENT.test(bare);
  const isLong = bare.split(' ').length >= SENTENCE_WORDS;
  const isSentence = touching >= 3 || (isLong && /[.!?…:]$/.test(skeleton));
  const isCapitalized = /^\p{Lu}/u.test(line);
  if (hasShape && touching < (isSentence && isCapitalized ? 1 : 3)) return 'code';
  if (BLOCK_HEAD.test(skeleton)) return 'doubtful';
  const mayBeCode = hasShape || OPENING.test(bare) || CODE_SIGN.test(bare);
  if (mayBeCode && /^\p{L}/u.test(line) && (touching < 5 || !isCapitalized)) return 'doubtful';
  if (/^\p{Ll}/u.test(line) && !(isSentence && bare !== skeleton)) return 'doubtful';
  if (isSentence) return 'prose';
  if (/^["“«[\])]|^\d.*[,\])]$/.test(line)) return 'doubtful';
  return skeleton.endsWith(':') ? 'heading' : 'title';
}

export const pseudo: Finder = {
  isTelling(line) {
    const skeleton = skeletonOf(line);
    return TELLING.test(skeleton) && !/[;:]$/.test(skeleton) && !readsAsSentence(skeleton);
  },
  find: (lines) => findByKind(lines, kindOf),
};
