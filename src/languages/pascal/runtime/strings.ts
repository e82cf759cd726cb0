// Short strings as values: JavaScript strings whose code units are bytes.

const LONGEST = 255;

const clip = (text: string): string => (text.length > LONGEST ? text.slice(0, LONGEST) : text);

export const strings = {
  clip,
  upCase: (code: number): number => (code >= 97 && code <= 122 ? code - 32 : code),
  character: (code: number): string => String.fromCharCode(code),
  /** Character 0 is the length. */
  codeAt: (text: string, index: number): number =>
    index === 0 ? text.length : text.charCodeAt(index - 1) | 0,
  pos: (part: string, text: string): number => (part === '' ? 0 : text.indexOf(part) + 1),
  copy(text: string, index: number, count: number): string {
    const start = Math.max(index, 1) - 1;
    return text.slice(start, start + Math.max(count, 0));
  },
  inserted(part: string, text: string, index: number): string {
    const start = Math.max(index, 1) - 1;
    return clip(text.slice(0, start) + part + text.slice(start));
  },
  deleted(text: string, index: number, count: number): string {
    const start = Math.max(index, 1) - 1;
    return text.slice(0, start) + text.slice(start + Math.max(count, 0));
  },
};
