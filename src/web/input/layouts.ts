// Programs and shortcuts name keys as an American PC does. This finds that name on other layouts.

export type KeyEvent = Pick<
  KeyboardEvent,
  | 'key'
  | 'code'
  | 'keyCode'
  | 'altKey'
  | 'ctrlKey'
  | 'metaKey'
  | 'shiftKey'
  | 'isComposing'
  | 'getModifierState'
>;

const TOP_ROW_SIGNS = new Map(Object.entries({ Minus: '-', Equal: '=' }));
const SIGNS = new Map(
  Object.entries({ BracketLeft: '[', BracketRight: ']', Backslash: '\\', Comma: ',' }),
);

/**
 * What a key counts as beside Ctrl or Alt, in lower case. A Latin letter is itself wherever the
 * layout puts it. The top row counts by its place, so AZERTY's & is 1.
 */
export function latinKey({ key, code, keyCode }: KeyEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return digit;
  if (/^[-=[\]]$/.test(key) || (key.length > 1 && key !== 'Dead')) return key;
  if (/^[ -~]$/.test(key)) return TOP_ROW_SIGNS.get(code) ?? key;
  // Option or another script hides the letter. Only `keyCode` still follows the layout then.
  const letter = /[A-Z]/.exec(String.fromCharCode(keyCode))?.[0] ?? /^Key(.)$/.exec(code)?.[1];
  return letter?.toLowerCase() ?? TOP_ROW_SIGNS.get(code) ?? SIGNS.get(code) ?? key;
}
