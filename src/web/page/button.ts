// A button that looks like a key of the PC's keyboard.

import { element } from './dom.ts';
import { icon, type IconName } from './icons.ts';
import { bindWords, type Words } from './locale.ts';

export interface ButtonFace {
  readonly words: Words;
  readonly icon?: IconName;
  /** The words name the button for tooltips and screen readers, but do not show. */
  readonly iconOnly?: boolean;
}

const faces = new WeakMap<HTMLButtonElement, ButtonFace>();

export const faceOf = (made: HTMLButtonElement): ButtonFace | undefined => faces.get(made);

export function setFace(made: HTMLButtonElement, face: ButtonFace): void {
  if (faces.get(made) === face) return;
  faces.set(made, face);
  const caption = element('span', { class: face.iconOnly ? 'co40-unseen' : 'co40-caption' });
  bindWords(caption, face.words);
  made.replaceChildren(...(face.icon ? [icon(face.icon)] : []), caption);
  if (face.icon) bindWords(made, face.words, 'title');
}

export function button(face: ButtonFace, act: () => unknown): HTMLButtonElement {
  const made = element('button', { type: 'button', class: 'co40-button' });
  setFace(made, face);
  made.addEventListener('click', () => void act());
  return made;
}
