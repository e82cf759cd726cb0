// How many pixels the browser lays out for each CSS pixel. That is `devicePixelRatio`, except under
// a device's emulation, which magnifies the page afterwards, and in Safari, which does not tell.

const IS_TOLD = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;

function ratioOf({
  contentRect: { width },
  devicePixelContentBoxSize,
}: ResizeObserverEntry): number {
  if (!IS_TOLD || width === 0) return 1;
  const pixels = devicePixelContentBoxSize[0].inlineSize;
  // The box is rounded to whole pixels, so it only confirms a ratio.
  if (Math.abs(pixels - width * devicePixelRatio) <= 1) return devicePixelRatio;
  return Math.round((20 * pixels) / width) / 20 || 1;
}

/**
 * Reports the ratio whenever it or the element's size may have changed. Returns a function to stop.
 */
export function watchLayoutRatio(element: Element, tell: (ratio: number) => void): () => void {
  // A zoom can change either box and leave the other as it was.
  const boxes: ResizeObserverBoxOptions[] = IS_TOLD
    ? ['content-box', 'device-pixel-content-box']
    : ['content-box'];
  const observers = boxes.map((box) => {
    const observer = new ResizeObserver(([entry]) => tell(ratioOf(entry)));
    observer.observe(element, { box });
    return observer;
  });
  return () => observers.forEach((observer) => observer.disconnect());
}
