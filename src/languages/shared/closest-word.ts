// Finds the known word with the smallest edit distance, for a "did you mean…".

/** Counts letters added, dropped, changed or swapped with their neighbour. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], [i]];
    for (let j = 1; j <= b.length; j++) {
      const changed = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, swapped ? rows[i - 2][j - 2] + 1 : changed);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** Nothing if no word is close enough. Words are compared as `fold` spells them. */
export function closestWord(
  word: string,
  known: Iterable<string>,
  fold: (word: string) => string,
): string | undefined {
  const key = fold(word);
  let allowed = key.length < 3 ? 0 : key.length < 6 ? 1 : 2;
  let best: string | undefined;
  for (const candidate of known) {
    if (Math.abs(candidate.length - key.length) > allowed) continue;
    const edits = distance(key, fold(candidate));
    if (edits <= allowed) [best, allowed] = [candidate, edits - 1];
  }
  return best;
}
