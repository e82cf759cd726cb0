// Writes output files atomically: a failed write leaves the old file as it was.

import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { about, badInput } from './files.ts';

export function writeWhole(path: string, content: string | Uint8Array): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe is to be written to, not replaced.
  if (existing && !existing.isFile()) return fs.writeFileSync(path, content);
  const target = existing ? fs.realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.part`);
  try {
    fs.writeFileSync(draft, content, { mode: existing?.mode });
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function saveOutput(path: string, content: string | Uint8Array): Promise<void> {
  return about(path, () => writeWhole(path, content));
}

/** Checks that the output can be written, before the long work that makes it. */
export async function checkOutput(path: string): Promise<void> {
  const existing = await about(path, () => fs.statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || !/[^/]$/.test(path)) {
    throw badInput(`${path}: the output must be a file, not a folder`);
  }
  await about(path, () => fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK));
}
