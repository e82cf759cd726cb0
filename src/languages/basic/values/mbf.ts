// Microsoft Binary Format, the reals of GW-BASIC's files. The last byte is the exponent; before it
// comes the mantissa, low byte first, with the sign in place of its leading 1.

/** What to add to the exponent of an IEEE double. */
const REBIAS = 129 - 1023;
const FRACTION_BITS = 52n;

const view = new DataView(new ArrayBuffer(8));

/** The largest single, which GW-BASIC gives for an overflow. */
export const MBF_MAX: number = (2 ** 24 - 1) * 2 ** 103;

/** `size` is 4 for a single, which the value must already be, or 8 for a double. */
export function toMbf(value: number, size: number): string {
  view.setFloat64(0, Math.min(Math.abs(value), MBF_MAX));
  const bits = view.getBigUint64(0);
  const exponent = Number(bits >> FRACTION_BITS) + REBIAS;
  if (exponent <= 0) return '\0'.repeat(size);
  const fraction = BigInt.asUintN(Number(FRACTION_BITS), bits) << 3n;
  view.setBigUint64(0, (BigInt(exponent) << 56n) | (value < 0 ? 1n << 55n : 0n) | fraction, true);
  return String.fromCharCode(...new Uint8Array(view.buffer, 8 - size));
}

export function fromMbf(bytes: string): number {
  const padded = bytes.padStart(8, '\0');
  for (let at = 0; at < 8; at++) view.setUint8(at, padded.charCodeAt(at));
  const bits = view.getBigUint64(0, true);
  const exponent = Number(bits >> 56n);
  if (exponent === 0) return 0;
  const fraction = (BigInt.asUintN(55, bits) + 4n) >> 3n;
  view.setBigUint64(0, (BigInt(exponent - REBIAS) << FRACTION_BITS) + fraction);
  return (bits >> 55n) & 1n ? -view.getFloat64(0) : view.getFloat64(0);
}
