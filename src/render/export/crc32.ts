import { gzipSync } from 'fflate';

/** fflate does not export CRC-32, but a gzip stream ends with the CRC and then the length. */
export function crc32(bytes: Uint8Array): number {
  const ending = gzipSync(bytes, { level: 0, mtime: 0 }).slice(-8);
  return new DataView(ending.buffer).getUint32(0, true);
}
