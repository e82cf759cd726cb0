// The steps of a tape's checksum. Stored tapes depend on this arithmetic: it must never change.

export function mix(sum: number, value: number): number {
  const product = Math.imul(sum ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function mixText(sum: number, text: string): number {
  for (let index = 0; index < text.length; index++) sum = mix(sum, text.charCodeAt(index));
  return sum;
}
