// The buttons that open a folder, and that bring back the list of the last one.

import { button } from '../page/button.ts';
import { pickFile } from '../page/files.ts';
import type { Words } from '../page/locale.ts';
import type { Services } from '../services.ts';

/** The folder that each console listed last. It lasts until the page closes. */
export const lastFolder: WeakMap<Services, { readonly title: Words; show(): unknown }> =
  new WeakMap();

export function chooseFolder(services: Services): void {
  const open = (folder: File): Promise<void> =>
    import('../open-file.ts')
      .then(({ openFile }) => openFile(services, undefined, folder))
      .catch((error: unknown) => services.notices.fail(error));
  pickFile(open, { webkitdirectory: true });
}

export function folderButtons(services: Services, words: Words, close: () => void): HTMLElement[] {
  const last = lastFolder.get(services);
  const opening = (name: Words, act: () => unknown): HTMLElement =>
    button({ icon: 'open', words: name }, () => {
      close();
      act();
    });
  return [
    opening(words, () => chooseFolder(services)),
    ...(last ? [opening(last.title, () => last.show())] : []),
  ];
}
