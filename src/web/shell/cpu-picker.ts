// The list that chooses a listing's machine. A run has one from start to end, so a choice restarts it.

import './cpu-picker.css';
import { CPUS, UNLIMITED } from '../../console/clock/cpu.ts';
import { element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { setPreference } from '../storage/preferences.ts';
import type { ShownGame } from './shown-game.ts';

const NAME = { en: 'Machine', fr: 'Machine' };
const HINT = {
  en: 'The machine’s speed. Another one restarts the program, and is remembered for it.',
  fr: 'La vitesse de la machine. En changer relance le programme, qui garde ce choix.',
};

function option(value: string, words: Words): HTMLOptionElement {
  const made = element('option', { value });
  bindWords(made, words);
  return made;
}

/** It removes itself when the game is closed. */
export function cpuPicker(
  { run, owner, player, inputs }: ShownGame,
  restart: () => void,
): HTMLElement {
  const list = element(
    'select',
    { class: 'co40-button co40-cpu', 'aria-label': NAME, title: HINT },
    ...CPUS.map((cpu) => option(cpu, `PC ${cpu.toUpperCase()}`)),
    option(UNLIMITED, { en: 'Unlimited', fr: 'Illimité' }),
  );
  const follow = (): void => void (list.disabled = !run.isLive);
  list.value = run.machine.cpu ?? UNLIMITED;
  list.addEventListener('change', () => {
    setPreference(`cpu.${owner}`, list.value);
    restart();
  });
  player.events.on('change', follow);
  follow();
  inputs.lifetime.signal.addEventListener('abort', () => list.remove());
  return list;
}
