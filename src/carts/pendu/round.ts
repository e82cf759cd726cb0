// The rules of /WORDS and /DUEL: hangman as it is played on paper.

export const LIVES = 5;

/** These count as two letters, as in a crossword. */
const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', Œ: 'OE', æ: 'ae', Æ: 'AE', ß: 'ss' };

export interface Round {
  readonly secret: string;
  /** The secret's glyphs, each with the letter that reveals it; with none, it shows from the start. */
  readonly places: readonly { readonly glyph: string; readonly letter: string }[];
  /** Those letters alone. */
  readonly wanted: string;
  /** Letters from a to z, in the order in which they were tried. */
  readonly tried: string;
  /** The wrong guesses at the whole secret, as plain letters. */
  readonly guesses: readonly string[];
  readonly errors: number;
}

/** What came of a move. Only `missed` costs a life. */
export type Verdict = 'found' | 'missed' | 'repeated' | 'notALetter';

const splitLigatures = (text: string): string =>
  text.replace(/[œŒæÆß]/g, (letter) => LIGATURES[letter]);

/** The letters of a text from a to z, without accents, and nothing else. */
export function lettersOf(text: string): string {
  return splitLigatures(text)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

export function newRound(secret: string): Round {
  const places = Array.from(splitLigatures(secret), (glyph) => ({
    glyph,
    letter: lettersOf(glyph),
  }));
  return { secret, places, wanted: lettersOf(secret), tried: '', guesses: [], errors: 0 };
}

export const isWon = ({ places, tried }: Round): boolean =>
  places.every(({ letter }) => tried.includes(letter));

export const isLost = ({ errors }: Round): boolean => errors >= LIVES;

/** The secret with a blank for each letter not yet found. */
export function masked({ places, tried }: Round): string {
  return places.reduce(
    (text, { glyph, letter }) => text + (tried.includes(letter) ? glyph : '_'),
    '',
  );
}

/** `œ` tries both of its letters, and costs a life only if neither is there. */
export function tryLetter(round: Round, character: string): [Round, Verdict] {
  const letters = [...new Set(lettersOf(character))];
  const fresh = letters.filter((letter) => !round.tried.includes(letter));
  if (fresh.length === 0) return [round, letters.length > 0 ? 'repeated' : 'notALetter'];
  const tried = round.tried + fresh.join('');
  if (fresh.some((letter) => round.wanted.includes(letter))) return [{ ...round, tried }, 'found'];
  return [{ ...round, tried, errors: round.errors + 1 }, 'missed'];
}

/** Accents, capitals, spaces and punctuation do not count. */
export function tryWhole(round: Round, text: string): [Round, Verdict] {
  const guess = lettersOf(text);
  if (guess === '') return [round, 'notALetter'];
  if (round.guesses.includes(guess)) return [round, 'repeated'];
  if (guess === round.wanted)
    return [{ ...round, tried: [...new Set(round.tried + guess)].join('') }, 'found'];
  return [{ ...round, guesses: [...round.guesses, guess], errors: round.errors + 1 }, 'missed'];
}
