// The card beside the screen that says what the keys do.

import type { Control, Label } from '../../console/label.ts';
import { controlOf, SHORTCUTS } from './shortcuts.ts';
import { box, element } from '../page/dom.ts';
import { captionOf } from '../../console/input/key-names.ts';

export const REPLAY_CONTROLS: readonly Control[] = [
  { keys: [' '], does: { en: 'Play or pause', fr: 'Lecture ou pause' } },
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: { en: 'Five seconds back or on', fr: 'Cinq secondes avant ou après' },
  },
  {
    keys: ['ArrowUp', 'ArrowDown'],
    does: { en: 'One tick back or on', fr: 'Un pas avant ou après' },
  },
  { keys: ['Enter'], does: { en: 'Take over', fr: 'Prendre la main' } },
  { keys: ['Escape'], does: { en: 'Menu', fr: 'Menu' } },
];

const WAYS_OUT: readonly Control[] = [
  controlOf(SHORTCUTS.buttons),
  {
    keys: [],
    caption: { en: 'Ctrl+, K', fr: 'Ctrl+, K' },
    does: { en: 'To the buttons, too', fr: 'Aux boutons, aussi' },
  },
];

export function controlList(controls: readonly Control[]): HTMLElement {
  const entries = controls.flatMap((control) => [
    element('dt', {}, element('kbd', {}, captionOf(control))),
    element('dd', {}, control.does),
  ]);
  return element('dl', { class: 'co40-controls' }, ...entries);
}

export function controlsCard(label: Label, isLive: boolean): HTMLElement {
  const title = element('h2', {}, label.title);
  if (!isLive) return box('card-text', title, controlList(REPLAY_CONTROLS));
  const { summary, controls, wholeKeyboard } = label;
  return box(
    'card-text',
    title,
    controls.length === 0 ? element('p', {}, summary) : undefined,
    // A program that takes Tab must not be a trap.
    controlList(wholeKeyboard ? [...controls, ...WAYS_OUT] : controls),
  );
}
