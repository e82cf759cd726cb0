// Puts the editor's parts on the workbench.

import { button } from '../page/button.ts';
import { box } from '../page/dom.ts';
import { codeWindow } from './code-window.ts';
import { addDebugger } from './debugger/index.ts';
import { HelpPanel } from './help-panel.ts';
import { ICONS } from './icons.ts';
import { addLog } from './log-panel.ts';
import { watchEditorKeys } from './shortcuts.ts';
import { toolbar } from './toolbar.ts';
import type { Workbench } from './workbench.ts';

const OUTDATED = {
  en: 'The code has changed',
  fr: 'Le code a changé',
};

/** The screen must not seem to speak for code that it is not running. */
function markOutdatedRun(bench: Workbench): void {
  const { stage, draft } = bench;
  const mark = box('outdated', OUTDATED);
  const show = (): void => void (mark.hidden = !stage.run || bench.isRunCurrent);
  stage.monitor.element.after(mark);
  stage.events.on('run', show);
  draft.events.on('change', show);
  show();
}

/** A phone's keyboard covers the page without making it smaller. */
function stayAboveKeyboard({ element, services, signal }: Workbench): void {
  const viewport = window.visualViewport;
  if (!viewport || !services.router.ownsAddress) return;
  const fit = (): void => {
    const isZoomed = viewport.scale > 1.01;
    const covered = services.root.clientHeight - viewport.height - viewport.offsetTop;
    element.style.insetBlock = isZoomed ? '' : `${viewport.offsetTop}px ${Math.max(0, covered)}px`;
  };
  for (const type of ['resize', 'scroll']) viewport.addEventListener(type, fit, { signal });
}

export function layOut(bench: Workbench): void {
  const { element, stage, dock } = bench;
  const help = new HelpPanel(bench);
  const explain = (): void => help.explainWord();
  const sides = box(
    'sides',
    button({ icon: 'code', words: { en: 'Code', fr: 'Code' } }, () => bench.turnTo('code')),
    button({ icon: ICONS.screen, words: { en: 'Screen', fr: 'Écran' } }, () => bench.focusScreen()),
  );
  addLog(bench);
  markOutdatedRun(bench);
  stayAboveKeyboard(bench);
  addDebugger(bench);
  watchEditorKeys(bench, explain);
  element.append(
    toolbar(bench),
    sides,
    codeWindow(bench, explain),
    box('run-side', stage.element, stage.keys.element, dock.element),
  );
}
