// The debugger's button, keys and gutter. The rest loads when it is first needed.

import { button } from '../../page/button.ts';
import { bindWords } from '../../page/locale.ts';
import type { Workbench } from '../workbench.ts';
import { breakpointGutter, breakpointsIn, toggleBreakpoint } from './breakpoints.ts';
import { ICONS, MOVES } from './commands.ts';
import type { DebuggerView } from './view.ts';
import './gutter.css';

const HINT = {
  en: 'Run step by step, forwards and backwards (F8)',
  fr: 'Exécuter pas à pas, en avant et en arrière (F8)',
};

export function addDebugger(bench: Workbench): void {
  const { element, sources, stage, services, signal } = bench;
  let loading: Promise<DebuggerView> | undefined;
  let loaded: DebuggerView | undefined;

  function withView(act: (view: DebuggerView) => unknown): void {
    if (loaded) return void act(loaded);
    loading ??= import('./view.ts').then(
      (module) => (loaded = new module.DebuggerView(bench, toggle)),
    );
    void bench.attempt(loading.then((view) => signal.aborted || act(view)));
  }

  function commandFor({
    key,
    ctrlKey,
    shiftKey,
    altKey,
    metaKey,
    target,
  }: KeyboardEvent): (() => void) | undefined {
    // A program may read these keys.
    if (altKey || metaKey || (target === services.keyboard.field && !loaded?.isOpen))
      return undefined;
    const move = MOVES.find((each) => each.key === key);
    if (!ctrlKey) return move && (() => withView((view) => view.move(move.name, shiftKey)));
    const code = sources.editor?.view;
    if (key === 'F8') return code && (() => toggleBreakpoint(code, code.state.selection.main.head));
    if (key === 'F7') return () => withView((view) => view.watchSelection());
    return key === 'F2' ? () => loaded?.close() : undefined;
  }

  const toggle = button({ icon: ICONS.bug, words: { en: 'Debug', fr: 'Déboguer' } }, () =>
    withView((view) => (view.isOpen ? view.close() : view.open())),
  );
  bindWords(toggle, HINT, 'title');
  toggle.setAttribute('aria-pressed', 'false');
  bench.tools.append(toggle);
  sources.onEach((editor) => editor.extend(breakpointGutter(() => loaded?.takeBreakpoints())));
  stage.events.on('run', (player) => {
    const isFresh = player.run.isLive;
    if (loaded?.isOpen || breakpointsIn(sources).length > 0)
      withView((view) => view.follow(player, isFresh));
  });
  stage.events.on('fault', () => bench.isRunCurrent && withView((view) => view.showFailure()));
  const listener = (event: KeyboardEvent): void => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  };
  element.addEventListener('keydown', listener, { capture: true, signal });
}
