// The frame that every dialog has.

import type { Header } from '../../tape/tape.ts';
import { button } from '../page/button.ts';
import { box, type Child, element } from '../page/dom.ts';
import type { Words } from '../page/locale.ts';
import type { Services } from '../services.ts';
import './dialogs.css';

export function showDialog(
  { root, keyboard }: Services,
  title: Words,
  ...content: Child[]
): HTMLDialogElement {
  const close = button(
    { icon: 'close', iconOnly: true, words: { en: 'Close', fr: 'Fermer' } },
    () => dialog.close(),
  );
  const dialog = element(
    'dialog',
    { class: 'co40-dialog', 'aria-label': title },
    box('dialog-title', element('h2', {}, title), close),
    box('dialog-body', ...content),
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    if (!root.contains(document.activeElement)) keyboard.focus();
  });
  // A press on the backdrop lands on the dialog itself.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A name for a download, without its ending. */
export function fileStem({ cart }: Header, name?: string): string {
  return (name ?? cart.replace(/\.\w+$/, '')).replace(/[^\p{L}\p{N} _.-]+/gu, '-').slice(0, 80);
}
