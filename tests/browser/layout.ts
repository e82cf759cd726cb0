// What lies over what, in the page.

import type { Tab } from './support.ts';

/** The parts that share some of their area with another of them. */
export function overlaps({ page }: Tab, parts: string) {
  return page.locator(parts).evaluateAll((elements) => {
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return elements.flatMap((a, index) =>
      elements
        .slice(index + 1)
        .filter((b) => meet(a.getBoundingClientRect(), b.getBoundingClientRect()))
        .map((b) => `${a.className} and ${b.className}`),
    );
  });
}

/** The parts that a finger cannot reach from top to bottom, without scrolling. */
export function outOfReach({ page }: Tab, parts: string) {
  return page.locator(parts).evaluateAll((elements) => {
    const isReached = (part: Element) => {
      const { x, top, bottom, width } = part.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        part.contains(document.elementFromPoint(x + width / 2, y)),
      );
    };
    return elements.filter((part) => !isReached(part)).map((part) => part.outerHTML.slice(0, 99));
  });
}
