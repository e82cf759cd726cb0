// Names the buttons that have an icon, since a finger gets no tooltip.

import { faceOf } from './button.ts';
import { element } from './dom.ts';
import { icon } from './icons.ts';

export function legendOf(area: Element): HTMLElement {
  const entries = [...area.querySelectorAll('button')].flatMap((made) => {
    const face = faceOf(made);
    if (!face?.icon || made.hidden || made.closest('.co40-notices, dialog')) return [];
    return element('li', {}, icon(face.icon), face.words);
  });
  return element('ul', { class: 'co40-legend' }, ...entries);
}
