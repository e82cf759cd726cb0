// Tells French pseudo-code from French prose, which has many of the same words.

import { findByKind, type Finder, type LineKind } from '../shared/finder.ts';

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const TYPE = '(?:nombre|entier|reel|texte|chaine|couleur|booleen|tableau|liste|toile)';

const SCHOOL_TYPE = '(?:entier|reel|numerique|chaine|caractere|booleen|tableau|nombre|texte)';

/** Lines of a textbook's layout. Unlike the others, they may end in a semicolon. */
const SCHOOL = new RegExp(
  `^(?:${[
    String.raw`(?:(?:variables?|var) ?:? ?)?${NAME}(?: ?, ?${NAME})* ?: ?(?:(?:entier|reel|booleen|caractere)s?|tableau ?(?:\[.*\])* ?d[e'’].*)$`,
    `variables? ?:? ?${NAME}.*(?: |:)${SCHOOL_TYPE}[sx]?$|${NAME} est_du_type `,
    String.raw`${NAME}(?:\[.*\]|\.${NAME})*(?: prend[ _]la[ _]valeur | ?(?:←|<--?) ?\S)|affecter a ${NAME} la valeur `,
    'debut(?:_[a-z_]+)?$|fin[ _]?(?:du )?(?:si|pour|tant[ _]?que|selon|algorithme)$|repeter$',
    `pour ${NAME} ?(?:allant_de|variant de|←|<-|:?=).* a |(?:lire|saisir) ${NAME}$`,
  ].join('|')})`,
  'u',
);

/** A heading, which may also be one of the article's. */
const HEADING =
  /^(?:variables?|var|constantes?|const|types?|declarations?|fonctions_utilisees|(?:entree|initialisation|traitement|sortie)s?(?: et \p{L}+)?) ?(?::|$) ?/u;
const TITLE = /^(?:algorithme|algo|programme)(?: ?: ?| )[^,.!?:]+\.?$/;

/** Pascal's assignment, which some schools take with its semicolon. */
const PASCAL_ASSIGNMENT = /^[\w.[\], ]+:=.*;$/;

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

const SCHOOL_WORDS = /prend la valeur|la valeur|variables?|affecter|variant/g;

const isSchoolLine = (bare: string): boolean =>
  SCHOOL.test(bare) && touchingNames(bare.replace(SCHOOL_WORDS, '+')) < 3;

function kindOf(line: string): LineKind {
  if (/^(?:\/\/|\/\*|\(\*|@|#+(?:\s|$))|\*[/)]$/.test(line)) return 'comment';
  const skeleton = skeletonOf(line);
  // A bar in the margin marks a block, but several make a row of a table.
  if (/^[|│][^|]*$/.test(line)) return 'doubtful';
  if (/^\||:\/\//.test(skeleton)) return 'prose';
  // Neither a full stop nor a colon at its end stops a statement from being one.
  const bare = skeleton.replace(/[ .:;!?…]+$/, '');
  if (isSchoolLine(bare)) return 'code';
  const heading = HEADING.exec(skeleton)?.[0];
  const headed = heading?.includes(':') ? bare.slice(heading.length) : '';
  if (isSchoolLine(headed) || STATEMENT.test(headed)) return 'code';
  const isShort = bare.split(' ').length <= SENTENCE_WORDS;
  if ((heading && !endsAsSentence(skeleton)) || (TITLE.test(skeleton) && isShort))
    return 'doubtful';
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
    if (isSchoolLine(skeleton.replace(HEADING, '').replace(/ ?;$/, '')))
      return !endsAsSentence(skeleton);
    return TELLING.test(skeleton) && !/[;:]$/.test(skeleton) && !readsAsSentence(skeleton);
  },
  isShared: (line) => PASCAL_ASSIGNMENT.test(line),
  find: (lines) => findByKind(lines, kindOf),
};
