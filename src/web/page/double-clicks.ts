// Drops the second click of a double click or tap, if the first one changed what is under the
// pointer.

/** In milliseconds, as Windows has it by default. */
const DOUBLE_CLICK = 500;
const MAX_DRIFT = { mouse: 6, finger: 24 };

interface Press {
  readonly at: PointerEvent;
  readonly control: Element | undefined;
  readonly screenHasChanged: () => boolean;
}

function controlAt({ clientX, clientY }: PointerEvent): Element | undefined {
  const hit = document.elementFromPoint(clientX, clientY);
  return hit?.closest('button, dialog, .co40-monitor') ?? undefined;
}

function isSecond(first: PointerEvent, next: PointerEvent): boolean {
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  return (
    next.button === first.button &&
    next.timeStamp - first.timeStamp <= DOUBLE_CLICK &&
    distance <= (next.pointerType === 'mouse' ? MAX_DRIFT.mouse : MAX_DRIFT.finger)
  );
}

function isGone({ at, control, screenHasChanged }: Press): boolean {
  if (!control) return false;
  return controlAt(at) !== control || (control.matches('.co40-monitor') && screenHasChanged());
}

/**
 * `watchScreen` is called at each press. The function that it returns tells whether the screen has
 * changed since.
 */
export function dropStrayClicks(
  area: HTMLElement,
  watchScreen: () => () => boolean,
  signal: AbortSignal,
): void {
  const options = { signal, capture: true };
  let first: Press | undefined;
  let isStray = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (at: PointerEvent): void => {
    isStray = first !== undefined && isSecond(first.at, at) && isGone(first);
    first = isStray ? undefined : { at, control: controlAt(at), screenHasChanged: watchScreen() };
    if (isStray) drop(at);
  };
  area.addEventListener('pointerdown', press, options);
  // A click with no `detail` comes from the keyboard or a screen reader.
  area.addEventListener('click', (event) => isStray && event.detail > 0 && drop(event), options);
  area.addEventListener('keydown', () => (first = undefined), options);
}
