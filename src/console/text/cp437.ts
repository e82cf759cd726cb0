// The PC's character set. A "byte string" is a JavaScript string whose code units are its bytes.

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const LOWER_HALF = ` ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼${ASCII}⌂`;

/** The code pages that a listing may run in, besides 437. */
export const OTHER_CODE_PAGES = ['cp850', 'cp866'] as const;

export type OtherCodePage = (typeof OTHER_CODE_PAGES)[number];

const SUBSTITUTES: Readonly<Record<string, string>> = {
  œ: 'oe',
  Œ: 'OE',
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '…': '...',
  '×': 'x',
  '\u202f': ' ',
};

/** How many texts are remembered, and how long each may be. */
const MAX_TRANSLATED = 256;

export class CodePage {
  /** The glyph that each byte shows on the screen. */
  readonly glyphs: string;
  readonly #bytes: ReadonlyMap<string, number>;
  /** A replay draws the same few texts thousands of times. */
  readonly #translated = new Map<string, string>();

  /** Code pages differ only from byte 128 on. */
  constructor(upperHalf: string) {
    // A soft hyphen has no width of its own, and so would shift its row.
    this.glyphs = LOWER_HALF + upperHalf.replace('\u00ad', '‐');
    this.#bytes = new Map([...LOWER_HALF, ...upperHalf].map((glyph, byte) => [glyph, byte]));
  }

  /** The byte that shows this very character, if there is one. */
  readonly byteOf = (character: string): number | undefined => this.#bytes.get(character);

  /** Text as a byte string. What the code page lacks loses its accent, or else becomes `?`. */
  readonly toBytes = (text: string): string => {
    let plain = 0;
    while (plain < text.length && text.charCodeAt(plain) < 128) plain++;
    if (plain === text.length) return text;
    let bytes = this.#translated.get(text);
    if (bytes !== undefined) return bytes;
    bytes = text.normalize('NFC').replace(/\P{ASCII}/gu, (character) => {
      const byte = this.byteOf(character) ?? this.byteOf(character.normalize('NFD')[0]);
      return byte === undefined ? (SUBSTITUTES[character] ?? '?') : String.fromCharCode(byte);
    });
    if (this.#translated.size === MAX_TRANSLATED) this.#translated.clear();
    if (text.length <= MAX_TRANSLATED) this.#translated.set(text, bytes);
    return bytes;
  };

  /** A byte string as text. Bytes below 128, control characters among them, stay as they are. */
  readonly fromBytes = (bytes: string): string =>
    bytes.replace(/[\x80-\xff]/g, (byte) => this.glyphs[byte.charCodeAt(0)]);
}

export const CP437: CodePage = new CodePage(
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧' +
    '╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
);

export const GLYPHS: string = CP437.glyphs;
export const byteOf: CodePage['byteOf'] = CP437.byteOf;
export const toBytes: CodePage['toBytes'] = CP437.toBytes;
export const fromBytes: CodePage['fromBytes'] = CP437.fromBytes;
