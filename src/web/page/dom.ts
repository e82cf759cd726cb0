// Builds elements. Strings only ever become text or attribute values, never markup.

import { bindWords, type Words } from './locale.ts';

type Attributes = Readonly<Record<string, Words | number | undefined>>;
export type Child = Node | Words | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) bindWords(made, typeof value === 'number' ? `${value}` : value, name);
  }
  for (const child of children) {
    if (child instanceof Node || typeof child === 'string') made.append(child);
    else if (child) bindWords(made.appendChild(document.createElement('span')), child);
  }
  return made;
}

/** A `div` of our own; every class starts with `co40-`, since the console may sit in any page. */
export function box(name: string, ...children: Child[]): HTMLDivElement {
  return element('div', { class: `co40-${name}` }, ...children);
}
