// The signs of pseudo-code, as schools and word processors write them.

/** U+F0DF and U+F0AC are the arrows that Word takes from the Wingdings and Symbol fonts. */
export const SIGN =
  /<=|>=|<>|!=|==|:=|\*\*|\.\.|&&|\|\||->|[-+*/%^=<>()[\]{},;:.&!²³←⟵⇐⬅\uf0df\uf0ac→≤≥⩽⩾≠×÷−–…]/y;

const SPELLINGS = {
  '<>': '!= ≠',
  '=': '==',
  '<=': '≤ ⩽',
  '>=': '≥ ⩾',
  '*': '×',
  '/': '÷',
  '-': '− –',
  '^': '**',
  '←': ':= <-- ⟵ ⇐ ⬅ \uf0df \uf0ac',
  '→': '->',
  '..': '…',
  et: '&&',
  ou: '||',
  non: '!',
};

/** A table in which each entry has several names, parted by spaces. */
export function withSynonyms<Entry>(table: Record<string, Entry>): ReadonlyMap<string, Entry> {
  const entries = Object.entries(table);
  return new Map(entries.flatMap(([keys, entry]) => keys.split(' ').map((key) => [key, entry])));
}

export const USUAL_SIGNS = withSynonyms(
  Object.fromEntries(Object.entries(SPELLINGS).map(([usual, others]) => [others, usual])),
);
