// A row of the library that can be deleted and restored. A deleted row keeps its place and its
// height, so that the second click of a double click does not hit another row.

import { button, type ButtonFace, setFace } from '../page/button.ts';
import { box, element } from '../page/dom.ts';

/** Returns whether it succeeded. */
export type Undo = () => Promise<boolean>;

export interface Deletable {
  readonly text: HTMLElement;
  readonly buttons: readonly HTMLElement[];
  /** Returns undefined if it failed. */
  readonly remove: () => Promise<Undo | undefined>;
  /** If it returns true, deleting asks for confirmation. */
  readonly isPrecious?: () => boolean;
}

const DELETE: ButtonFace = {
  icon: 'bin',
  iconOnly: true,
  words: { en: 'Delete', fr: 'Supprimer' },
};
const CONFIRM: ButtonFace = { words: { en: 'Delete?', fr: 'Supprimer ?' } };
const DELETED = { en: 'Deleted.', fr: 'Supprimé.' };
export const UNDO = { en: 'Undo', fr: 'Annuler' };

/** `undos` holds the row's undo function while the row is deleted. */
export function deletableRow(line: Deletable, undos: Set<Undo>): HTMLElement {
  let isConfirmed = false;
  let isBusy = false;
  const remove = button(DELETE, async () => {
    if (isBusy) return;
    if (line.isPrecious?.() && !isConfirmed) {
      isConfirmed = true;
      return setFace(remove, CONFIRM);
    }
    isBusy = true;
    const undo = await line.remove();
    [isBusy, isConfirmed] = [false, false];
    if (undo) showDeleted(undo);
    setFace(remove, DELETE);
  });
  const content = [line.text, box('row', ...line.buttons, remove)];
  const row = element('li', {}, ...content);
  // A double click is one press: it neither answers "Delete?" nor undoes what it has just done.
  const ignoreRepeat = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopPropagation();
  };
  row.addEventListener('click', ignoreRepeat, { capture: true });

  function showDeleted(undo: Undo): void {
    const back = button({ words: UNDO }, async () => {
      if (!(await undo())) return;
      undos.delete(undo);
      row.replaceChildren(...content);
      row.style.minHeight = '';
      remove.focus();
    });
    undos.add(undo);
    row.style.minHeight = `${row.getBoundingClientRect().height}px`;
    row.replaceChildren(box('deleted', back, element('p', { role: 'status' }, DELETED)));
    back.focus();
  }
  return row;
}
