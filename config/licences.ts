// Whatever we build carries our licence, the fonts' and those of the libraries bundled in it.

import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const FILE = 'LICENSES.txt';

interface Options {
  /** The licence file of each library that Vite does not see, by the library's name. */
  readonly others?: Readonly<Record<string, string>>;
  /** Puts the text at the end of the page, instead of in a file beside it. */
  readonly inPage?: boolean;
}

const section = (title: string, path: string): string =>
  `## ${title}\n\n${readFileSync(path, 'utf8').trim()}\n`;

/** Vite's list, with each text once under all its titles: stdlib alone is 75 packages. */
function libraries(list: string): string[] {
  const [, ...parts] = list.split(/^(## \S+ - \d.*)$/m);
  const titlesByText = new Map<string, string[]>();
  for (let at = 0; at < parts.length; at += 2) {
    const [title, text] = [parts[at], parts[at + 1].trim()];
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join('\n')}\n\n${text}\n`);
  // The Apache licence asks for this file too, which is the same in each package.
  const notice = 'node_modules/@stdlib/math-base-special-sin/NOTICE';
  return list.includes('## @stdlib/') ? [...sections, section('stdlib', notice)] : sections;
}

export function licences({ others = {}, inPage = false }: Options = {}): Plugin {
  function complete(bundle: Rolldown.OutputBundle): void {
    const file = bundle[FILE] as Rolldown.OutputAsset;
    const text = [
      section('CO40', 'LICENSE'),
      ...libraries(String(file.source)),
      ...Object.entries(others).map(([name, path]) => section(name, path)),
      section('The fonts', 'src/web/fonts/LICENSE.txt'),
      section('The Hershey fonts', 'src/languages/pascal/graph/fonts/LICENSE.txt'),
    ].join('\n');
    file.source = text;
    if (!inPage) return;
    const page = bundle['index.html'] as Rolldown.OutputAsset;
    page.source = `${String(page.source)}<!--\n${text.replaceAll('-->', '-- >')}-->\n`;
    delete bundle[FILE];
  }

  return {
    name: 'co40-licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: { order: 'post', handler: (_, bundle) => complete(bundle) },
  };
}
