// PRINT's layout, on the screen or in a file.

export interface Output {
  /** From 0. It equals the width when a row has just been filled. */
  readonly column: number;
  readonly width: number;
  write(text: string): void;
  newLine(): void;
}

const ZONE = 14;

/** An item that does not fit in the rest of the row moves whole to the next. */
export function printItem(output: Output, text: string): void {
  const { column, width } = output;
  if (column > 0 && column < width && column + text.length > width && !/[\n\r]/.test(text))
    output.newLine();
  output.write(text);
}

export function nextZone(output: Output): void {
  const column = output.column % output.width;
  const next = column - (column % ZONE) + ZONE;
  if (next + ZONE > output.width) output.newLine();
  else output.write(' '.repeat(next - column));
}

export function tab(output: Output, position: number): void {
  const target = Math.max(position - 1, 0) % output.width;
  if (output.column % output.width > target) output.newLine();
  output.write(' '.repeat(target - (output.column % output.width)));
}

export function spaces(output: Output, count: number): void {
  output.write(' '.repeat(Math.max(count, 0) % output.width));
}
