// A listing's text without the marks that editors leave in a file.

/** DOS editors end a file with Ctrl+Z, and some fill its last sector with more, or with zeros. */
function withoutEndMark(text: string): string {
  let end = text.length;
  while (end > 0 && '\x1a\0\n '.includes(text[end - 1])) end--;
  const mark = text.indexOf('\x1a', end);
  return mark < 0 ? text : text.slice(0, mark);
}

/** The text has `\n` between its lines, and no mark at either end. */
export function plainText(text: string): string {
  return withoutEndMark(text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n'));
}
