// Each compiler loads only when a listing needs it.

import type { Cartridge } from '../console/cartridge.ts';
import { InputError, type Localized } from '../console/text/locale.ts';
import { inCodePage } from './shared/code-pages.ts';
import type { CompileOptions, Compiler, Listing, ListingWarning } from './shared/listing.ts';
import { checkSourceSize, type Dialect, dialectOf } from './source.ts';

interface Tools {
  compiler(): Promise<Compiler>;
  /** What finds the warnings of a listing that compiles. */
  linter(): Promise<(listing: Listing) => ListingWarning[]>;
}

const TOOLS: Partial<Record<Dialect, Tools>> = {
  pascal: {
    compiler: async () => (await import('./pascal/index.ts')).compilePascal,
    linter: async () => (await import('./pascal/warnings.ts')).pascalWarnings,
  },
  pseudo: {
    compiler: async () => (await import('./pseudo/index.ts')).compilePseudo,
    linter: async () => (await import('./pseudo/warnings.ts')).pseudoWarnings,
  },
};

const JAVASCRIPT: Localized = {
  en: 'this listing is in JavaScript; CO40 runs Turbo Pascal and French pseudo-code',
  fr: 'ce programme est en JavaScript ; CO40 exécute le Turbo Pascal et le pseudo-code',
};

const NO_LISTING: Localized = {
  en: 'no Turbo Pascal or French pseudo-code was found in this text',
  fr: 'ce texte ne contient ni Turbo Pascal ni pseudo-code',
};

const WEB_PAGE: Localized = {
  en: 'this is a web page in HTML; save it as text, or copy its text and paste it',
  fr: 'ceci est une page web en HTML ; enregistrez-la en texte, ou copiez son texte et collez-le',
};

export async function compileListing(
  listing: Listing,
  options?: CompileOptions,
): Promise<Cartridge> {
  const { name, source } = listing;
  checkSourceSize(name, source.length);
  const dialect = dialectOf(listing);
  const tools = dialect && TOOLS[dialect];
  if (tools) {
    const cartridge = (await tools.compiler())(listing, options);
    if (options?.warn) for (const warning of (await tools.linter())(listing)) options.warn(warning);
    return inCodePage(cartridge, listing);
  }
  const { en, fr } = dialect ? JAVASCRIPT : /^\s*<[!h]/i.test(source) ? WEB_PAGE : NO_LISTING;
  throw new InputError({ en: `${name}: ${en}`, fr: `${name} : ${fr}` });
}
