export const LOCALES = ['fr', 'en'] as const;

export type Locale = (typeof LOCALES)[number];

export type Localized = Readonly<Record<Locale, string>>;

/** Bad input from a user. Hosts show its words, and never a stack trace. */
export class InputError extends Error {
  readonly words: Localized;

  constructor(words: Localized) {
    super(words.en);
    this.words = words;
  }
}

export function atLine(line: number, { en, fr }: Localized): Localized {
  return { en: `line ${line}: ${en}`, fr: `ligne ${line} : ${fr}` };
}

export function faultAt(line: number, cause: Localized): InputError {
  return new InputError(atLine(line, cause));
}

/** What to tell a user about anything that was thrown. */
export function explain(error: unknown, language: Locale): string {
  if (error instanceof InputError) return error.words[language];
  return error instanceof Error ? error.message : String(error);
}

/** The characters that could control a terminal or reorder a line. A line feed is harmless. */
export const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}
