// The editor's keys that work wherever the focus is.

import { latinKey } from '../input/layouts.ts';
import type { Workbench } from './workbench.ts';

export function watchEditorKeys(bench: Workbench, help: () => void): void {
  const { element, services, draft, signal } = bench;
  const commandFor = (event: KeyboardEvent): (() => unknown) | undefined => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const isOnScreen = target === services.keyboard.field;
    const hasMod = (ctrlKey || metaKey) && !altKey;
    if (hasMod && (key === 'Enter' || key === 'F9'))
      return () => (shiftKey ? bench.runAgain() : bench.run());
    if (altKey && shiftKey && !ctrlKey && key.toLowerCase() === 'e')
      return () => (isOnScreen ? bench.focusCode() : bench.focusScreen());
    // The rest are keys that a program may read.
    if (isOnScreen) return undefined;
    if (key === 'F1') return help;
    return hasMod && latinKey(event) === 's' ? () => draft.keep() : undefined;
  };
  const listener = (event: KeyboardEvent): void => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) void command();
  };
  element.addEventListener('keydown', listener, { capture: true, signal });
}
