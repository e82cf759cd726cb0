// The console's own shortcuts. They use Alt+Shift, which a PC program cannot tell from Alt alone
// and so never uses. Where Alt+Shift switches the layout, Ctrl+comma works as a prefix instead.

import type { Control } from '../../console/label.ts';
import type { Localized } from '../../console/text/locale.ts';
import { isModifier } from '../../console/input/keys.ts';
import { element } from '../page/dom.ts';
import { latinKey } from './layouts.ts';

export const SHORTCUTS = {
  pause: { key: 'p', does: { en: 'Pause or play', fr: 'Pause ou lecture' } },
  back: { key: 'ArrowLeft', does: { en: 'Previous tick', fr: 'Pas précédent' } },
  next: { key: 'ArrowRight', does: { en: 'Next tick', fr: 'Pas suivant' } },
  faster: { key: 'ArrowUp', does: { en: 'Faster', fr: 'Plus vite' } },
  slower: { key: 'ArrowDown', does: { en: 'Slower', fr: 'Moins vite' } },
  restart: { key: 'r', does: { en: 'Restart', fr: 'Recommencer' } },
  mute: { key: 's', does: { en: 'Sound on or off', fr: 'Son ou silence' } },
  fullScreen: { key: 'f', does: { en: 'Full screen', fr: 'Plein écran' } },
  menu: { key: 'h', does: { en: 'Back to the menu', fr: 'Retour au menu' } },
  buttons: {
    key: 'k',
    does: { en: 'From the screen to the buttons', fr: 'De l’écran aux boutons' },
  },
} as const satisfies Record<string, { key: string; does: Localized }>;

export type Shortcut = keyof typeof SHORTCUTS;

const PROMPT: Localized = {
  en: 'Console key: P R S F H K or an arrow',
  fr: 'Console : P R S F H K ou une flèche',
};

/** A shortcut, as a list of controls shows it. */
export function controlOf({ key, does }: (typeof SHORTCUTS)[Shortcut]): Control {
  return { keys: [`Alt+Shift+${key}`], does };
}

function shortcutAt(event: KeyboardEvent): Shortcut | undefined {
  const pressed = latinKey(event);
  return (Object.keys(SHORTCUTS) as Shortcut[]).find((name) => SHORTCUTS[name].key === pressed);
}

function shortcutOf(event: KeyboardEvent, followsPrefix: boolean): Shortcut | undefined {
  const { key, altKey, shiftKey, ctrlKey, metaKey } = event;
  if (key === 'Pause' && !ctrlKey) return 'pause';
  return !metaKey && (followsPrefix || (altKey && shiftKey && !ctrlKey))
    ? shortcutAt(event)
    : undefined;
}

const isPrefix = (event: KeyboardEvent): boolean =>
  event.ctrlKey && !event.altKey && !event.metaKey && latinKey(event) === ',';

export function watchShortcuts(
  area: HTMLElement,
  act: (shortcut: Shortcut) => void,
  signal: AbortSignal,
): void {
  /** Shown from the prefix until the next key. */
  const prompt = element('p', { class: 'co40-key-prompt', role: 'alert' }, PROMPT);
  /** The key that last made a shortcut. Its repeats are not the game's. */
  let taken: string | undefined;

  const listener = (event: KeyboardEvent): void => {
    const { key, code, repeat } = event;
    if ((event.target as Element).closest('dialog, [contenteditable]')) return;
    if (isPrefix(event)) {
      event.preventDefault();
      if (!repeat) area.append(prompt);
      return;
    }
    const followsPrefix = repeat ? code === taken : prompt.isConnected;
    const shortcut = shortcutOf(event, followsPrefix);
    if (!repeat && !isModifier(key)) {
      // Escape takes the prefix back. Any other key that is no shortcut goes on to the game.
      if (followsPrefix && key === 'Escape') event.preventDefault();
      prompt.remove();
      taken = shortcut && code;
    }
    if (!shortcut) return;
    event.preventDefault();
    if (!repeat || shortcut === 'back' || shortcut === 'next') act(shortcut);
  };
  area.addEventListener('keydown', listener, { signal, capture: true });
  for (const type of ['pointerdown', 'focusout'])
    area.addEventListener(type, () => prompt.remove(), { signal });
}
