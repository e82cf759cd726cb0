// Offers the page the user's own copies of the originals, which the project may not contain.

import { lstat, readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { MAX_SOURCE_BYTES } from '../languages/shared/listing.ts';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const PREFIX = '/originals/';
const INDEX = 'index.json';

export function originalsFolder(named = process.env.CO40_ORIGINALS): string {
  return resolve(named || 'originals');
}

/** Plain files only, since a link could lead anywhere; and none that is hidden or too large. */
async function namesIn(folder: string): Promise<string[]> {
  const offered: string[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    if (name.startsWith('.') || name === INDEX) continue;
    const file = await lstat(join(folder, name)).catch(() => undefined);
    if (file?.isFile() && file.size <= MAX_SOURCE_BYTES) offered.push(name);
  }
  return offered.sort();
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

async function answer(folder: string, path: string, response: ServerResponse): Promise<void> {
  const [name, names] = [decodeURIComponent(path), await namesIn(folder)];
  if (name === INDEX) return send(response, 200, 'application/json', JSON.stringify(names));
  if (!names.includes(name)) throw new Error('not offered');
  send(response, 200, 'text/plain', await readFile(join(folder, name)));
}

/** Serves `originals/index.json`, an array of file names, and `originals/<name>` for each. */
export function originalsMiddleware(folder: string): Middleware {
  return ({ url = '', method }, response, next) => {
    if (!url.startsWith(PREFIX) || (method !== 'GET' && method !== 'HEAD')) return next();
    const [path] = url.slice(PREFIX.length).split('?');
    answer(folder, path, response).catch(() => send(response, 404, 'text/plain', 'Not found'));
  };
}
