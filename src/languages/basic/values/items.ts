// The items of a DATA statement or of a typed answer.

export interface Item {
  readonly text: string;
  readonly isQuoted: boolean;
}

const ITEM = /[ \t]*(?:"([^"]*)"?[^,]*|([^,]*))(,?)/y;

export function withoutTrailingSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end--;
  return text.slice(0, end);
}

export function itemsIn(line: string): Item[] {
  const items: Item[] = [];
  ITEM.lastIndex = 0;
  for (;;) {
    const [, quoted, plain, comma] = ITEM.exec(line) ?? [];
    items.push({
      text: quoted ?? withoutTrailingSpaces(plain ?? ''),
      isQuoted: quoted !== undefined,
    });
    if (!comma) return items;
  }
}
