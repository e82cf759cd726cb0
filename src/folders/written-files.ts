// The files that a program wrote, as its saves hold them.

import { zipSync } from 'fflate';
import { DIRECTORY_KEY } from '../console/pc/directory.ts';
import { FILE_KEY } from '../console/pc/disk.ts';
import type { StoreSource } from '../console/storage/store.ts';
import { toBytes } from '../console/text/cp437.ts';
import { faultInPath } from '../languages/project-limits.ts';

export interface WrittenFile {
  /** With `/` between folders. It cannot lead out of the folder that it is unpacked in. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export function writtenFiles(saves: StoreSource): WrittenFile[] {
  return (saves(DIRECTORY_KEY)?.split('\n') ?? []).flatMap((name) => {
    const entry = saves(FILE_KEY + name);
    if (entry === undefined) return [];
    const path = name.replaceAll('\\', '/');
    return {
      path: faultInPath(path) ? path.replace(/[^\p{L}\p{N}]/gu, '_').slice(0, 200) : path,
      bytes: Uint8Array.from(toBytes(entry), (byte) => byte.charCodeAt(0)),
    };
  });
}

export function zipOf(files: readonly WrittenFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
}
