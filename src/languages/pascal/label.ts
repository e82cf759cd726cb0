// What the menu shows of a Pascal listing.

import type { Label } from '../../console/label.ts';

/** `isAction`: the program polls the keyboard between delays, and reads no typed line. */
export function labelFor(fileName: string, isAction: boolean): Label {
  return {
    id: fileName,
    title: { en: fileName, fr: fileName },
    summary: { en: 'A Turbo Pascal program.', fr: 'Un programme Turbo Pascal.' },
    origin: { en: 'Compiled from its listing', fr: 'Compilé depuis son listing' },
    switches: [],
    controls: [],
    wholeKeyboard: true,
    ...(isAction ? { heldKeys: 'action' } : {}),
  };
}
