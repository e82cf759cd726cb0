import { expect, test } from 'vitest';
import { KEYWORDS } from '../../src/languages/basic/syntax/keywords.ts';
import { UNITS } from '../../src/languages/pascal/check/units.ts';
import { INTRINSICS } from '../../src/languages/pascal/check/intrinsics/index.ts';
import { RESERVED } from '../../src/languages/pascal/syntax/tokens.ts';
import { findLanguage, LANGUAGES } from '../../src/languages/registry.ts';
import { topicsFor } from '../../src/languages/shared/reference.ts';

test.for(LANGUAGES.filter(({ reference }) => reference))(
  'each topic of $id has a syntax and two sentences',
  async ({ reference }) => {
    for (const { syntax, text } of (await reference!()).flatMap(({ topics }) => topics)) {
      expect(syntax).not.toMatch(/^$|^(en|fr): /m);
      expect(`${text.en}\n${text.fr}`).toMatch(/^\S.*\.\n\S.*\.$/);
    }
  },
);

test('Pascal’s reference has every reserved word and routine, and none that is refused', async () => {
  const reference = await findLanguage('pascal')!.reference!();
  const isThere = (word: string) => topicsFor(reference, word).length > 0;
  const units = UNITS.filter(({ name }) => name !== 'Overlay');
  const routines = units.flatMap(({ name, source }) => [
    ...[...source.matchAll(/(?:procedure|function) (\w+)/g)].map(([, routine]) => routine),
    ...Object.keys(INTRINSICS[name] ?? {}),
  ]);
  expect([...RESERVED, ...routines].filter((word) => !isThere(word))).toEqual([]);
  expect(
    units.flatMap(({ unsupported }) => unsupported.match(/\w+/g) ?? []).filter(isThere),
  ).toEqual([]);
});

test.for(['gwbasic', 'qbasic'] as const)(
  '%s’s reference has its keywords, and not the other’s',
  async (id) => {
    const reference = await findLanguage(id)!.reference!();
    const words = [...KEYWORDS.gwbasic, ...KEYWORDS.qbasic].filter((word) => !/^USR\d/.test(word));
    const isWrong = (word: string) =>
      KEYWORDS[id].has(word) !== topicsFor(reference, word).length > 0;
    expect(words.filter(isWrong)).toEqual([]);
  },
);

test('a word is found whatever its case and accents', async () => {
  const reference = await findLanguage('pseudo')!.reference!();
  expect(topicsFor(reference, 'MELANGER')).toMatchObject([
    { words: ['insérer', 'supprimer', 'mélanger'] },
  ]);
});
