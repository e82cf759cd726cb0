// --cartridge: a user's own cartridge, from its module. The module imports its own copy of the
// package and not this bundle's, so nothing that comes from it is known by its class.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Option } from 'commander';
import * as v from 'valibot';
import type { Cartridge } from '../console/cartridge.ts';
import { explain } from '../console/text/locale.ts';
import { badInput, readBytes } from './files.ts';

export interface CartridgeOption {
  readonly cartridge?: string;
}

interface Exports {
  readonly cartridge?: unknown;
  readonly default?: unknown;
}

interface Vite {
  runnerImport(path: string, config: { logLevel: 'silent' }): Promise<{ module: Exports }>;
}

const CARTRIDGE = v.object({ id: v.string(), revision: v.number(), run: v.function() });

export function cartridgeOption(): Option {
  return new Option('--cartridge <module>', 'a module that exports a cartridge of your own');
}

function viteBeside(path: string): string | undefined {
  try {
    return createRequire(path).resolve('vite');
  } catch {
    return undefined;
  }
}

/** TypeScript goes through the project's own Vite if it has one, since Node 20 cannot read it. */
async function importFile(path: string): Promise<Exports> {
  const isTypeScript = /\.[cm]?ts$/.test(path);
  const vitePath = isTypeScript ? viteBeside(path) : undefined;
  if (vitePath) {
    const vite: Vite = await import(/* @vite-ignore */ pathToFileURL(vitePath).href);
    return (await vite.runnerImport(path, { logLevel: 'silent' })).module;
  }
  return import(/* @vite-ignore */ pathToFileURL(path).href).catch(
    (error: NodeJS.ErrnoException) => {
      if (!isTypeScript || error.code !== 'ERR_UNKNOWN_FILE_EXTENSION') throw error;
      throw new Error('TypeScript needs Vite in the project, or Node 22.18 or later');
    },
  );
}

export async function loadCartridgeModule(path: string): Promise<Cartridge> {
  // A missing file is reported as any other is.
  await readBytes(path, 0);
  const exports = await importFile(resolve(path)).catch((error: unknown) => {
    throw badInput(`${path}: the module does not load: ${explain(error, 'en')}`);
  });
  const cartridge = exports.cartridge ?? exports.default;
  if (cartridge === undefined) throw badInput(`${path}: the module exports no "cartridge"`);
  if (!v.is(CARTRIDGE, cartridge))
    throw badInput(`${path}: a cartridge needs a string "id", a "revision" and a function "run"`);
  return cartridge as Cartridge;
}
