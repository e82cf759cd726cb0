// The log: what has scrolled off the screen, and then the screen itself, as text that can be copied.

import { screenPicture, textOf } from '../../render/picture.ts';
import { box, element } from '../page/dom.ts';
import { bindWords, type Words } from '../page/locale.ts';
import { Scrollback } from './scrollback.ts';
import type { Workbench } from './workbench.ts';

const REFRESH = 250;

const EMPTY = {
  en: 'What the program writes can be read here, even once it has scrolled off the screen.',
  fr: 'Ce que le programme écrit se lit ici, même une fois sorti de l’écran.',
};

const noteOn = (dropped: number): Words =>
  dropped > 0
    ? {
        en: `The first ${dropped} lines are no longer kept.`,
        fr: `Les ${dropped} premières lignes ne sont plus gardées.`,
      }
    : '';

export function addLog({ dock, stage, signal }: Workbench): void {
  const [note, text] = [element('p', {}, EMPTY), element('pre')];
  const log = box('log', note, text);
  let scrollback: Scrollback | undefined;
  let timer: number | undefined;

  function show(): void {
    const [panel, machine] = [log.parentElement, stage.run?.machine];
    timer = undefined;
    if (dock.shown !== 'log' || !scrollback || !panel || !machine) return;
    const { lines, dropped } = scrollback.read();
    const onScreen = machine.display.kind === 'text' ? textOf(screenPicture(machine.screen)) : [];
    const whole = [...lines, ...onScreen.map((row) => row.trimEnd())].join('\n').trimEnd();
    if (whole === text.textContent) return;
    const wasAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 20;
    text.textContent = whole;
    bindWords(note, whole ? noteOn(dropped) : EMPTY);
    if (wasAtEnd) panel.scrollTop = panel.scrollHeight;
  }

  dock.add('log', { en: 'Log', fr: 'Journal' }, log);
  dock.events.on('show', show);
  stage.events.on('run', ({ run }) => (scrollback = new Scrollback(run)));
  stage.events.on('change', () => {
    scrollback?.settle();
    if (dock.shown === 'log') timer ??= window.setTimeout(show, REFRESH);
  });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
