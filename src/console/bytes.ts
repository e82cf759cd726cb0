// Between bytes and text.

const CHUNK = 0x4000;

/** One character for each byte, which is also how Latin-1 reads. */
export function byteString(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    // Spreading the bytes would go through an iterator, which is several times slower.
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK));
  }
  return text;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(byteString(bytes));
}

/** Throws if the text is not base 64. */
export function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * A text file as editors save it: UTF-16 after its mark, or UTF-8 with or without one. Anything
 * else is taken for an 8-bit character set, which `legacy` translates from Latin-1.
 */
export function decodeText(bytes: Uint8Array, legacy = (latin1: string): string => latin1): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacy(byteString(bytes));
  }
}
