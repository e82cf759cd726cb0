// A listing runs whole, or says why not.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileListing } from '../../src/languages/index.ts';
import type { ListingWarning } from '../../src/languages/shared/listing.ts';
import { readSource } from '../../src/languages/source.ts';
import { boot } from '../../src/playback/harness.ts';

const fault = (name: string) => readFileSync(new URL(`../faults/${name}`, import.meta.url));
const told = ({ place, reason }: ListingWarning) => `${place.line}:${place.column} ${reason.en}`;

async function check(file: string | Uint8Array, name = 'a.txt'): Promise<string[]> {
  const { listing, warnings } = readSource(name, file);
  const all = [...warnings];
  await compileListing(listing, { warn: (warning) => all.push(warning) });
  return all.map(told);
}

const sourceOf = (text: string) => readSource('a.txt', text).listing.source;
const PROSE = 'Ce petit programme montre comment compter les points du joueur.';
const PSEUDO = 'x est un nombre\nx vaut 2\naffiche x';
const PASCAL = "var N: Integer;\nbegin\n  N := 2;\n  WriteLn('N: ', N);\nend.";

test('a heading among statements is an error on its line', async () => {
  await expect(check(fault('heading.pseudo'))).rejects.toThrow(/:8:7: .*put \/\/ before a heading/);
});

test('a last line that reads as a sentence runs', async () => {
  const { listing } = readSource('a.txt', fault('last-line.pseudo'));
  expect(boot(await compileListing(listing)).text).toBe('2\n2');
});

describe.each([
  'Si x > 1 alors afficher x.',
  'Afficher x.',
  'Afficher le résultat.',
  'affiche x.',
  'Affiche "fini".',
  'x vaut 3.',
  'x augmente de 1.',
  'X = 3',
  'Total prend la valeur x + 1.',
  'Pour i de 1 à 3 :',
  'pour chaque v dans t :',
  'Pour i allant de 1 à n faire :',
  'Tant que x < 3 :',
  'Pour chaque élève de la classe :',
  'Si le joueur a gagné la partie :',
  'Selon x :',
  'Affiche "Au revoir tout le monde, à la prochaine fois.',
  'affiche "http://example.invalid',
  'Répéter :',
  'Sinon :',
  'Fin.',
  'Saisir la note.',
  'afiche bonjour tout le monde',
  'dessine(x) !',
])('%s', (line) => {
  test.each([`${line}\n${PSEUDO}`, `${PSEUDO}\n\n${line}`, `${PSEUDO}\nSuite :\n${line}`])(
    'is kept at the edge of a listing (%#)',
    (listing) => {
      expect(sourceOf(listing)).toBe(listing);
      expect(sourceOf(`${PROSE}\n${listing}\n${PROSE}`)).toBe(`\n${listing}\n`);
    },
  );
});

test.each([
  `${PSEUDO}\nTraitement :\nx vaut 3`,
  `x vaut 3\nTraitement :\n${PSEUDO}`,
  `${PSEUDO}\n${PROSE}\n${PROSE}\naffiche x`,
  `${PSEUDO}\n${PROSE}\nAfficher x.`,
  `${PSEUDO}\nrépète :\n  x ajoute 1\njusqu'à x > 3`,
  `Calculer x.\n${PSEUDO}\nIncrémenter x.`,
])('pseudo-code loses no statement (%#)', (listing) => expect(sourceOf(listing)).toBe(listing));

test.each([
  `Progam Jeu\n${PASCAL}`,
  `Program Mon Jeu\nuses Crt;\n${PASCAL}`,
  `uses Crt\n${PASCAL}`,
  `const Max = 3\nuses Crt;\n${PASCAL}`,
  `Max = 3\n${PASCAL}`,
  `$R+}\n${PASCAL}`,
  `uses Crt\nprogram Jeu;\n${PASCAL}`,
  `{$R+}\n${PROSE}\nprogram Jeu;\n${PASCAL}`,
  `const Max = 3;\n${PROSE}\nuses Crt;\n${PASCAL}`,
  `program Jeu;\nprocedure P;\nbegin\nend.\n${PASCAL}`,
  PASCAL.replace('end.', 'N := 3 end.'),
  PASCAL.replace('end.', 'end,'),
])('Pascal loses no line that may be code (%#)', (listing) => {
  expect(sourceOf(listing)).toBe(listing);
  expect(sourceOf(`${PROSE}\n${listing}\n${PROSE}`)).toBe(`\n${listing}\n`);
});

describe('what is left out is told', () => {
  test.each([PSEUDO, PASCAL])('prose, by its lines (%#)', async (listing) => {
    const last = listing.split('\n').length + 5;
    expect(await check(`Les points\n${PROSE}\nPour jouer :\n${listing}\n\n${PROSE}\n`)).toEqual([
      `1:1 lines 1-3, ${last} are left out, as text around the listing`,
    ]);
    expect(await check(`\n${listing}\n\n`)).toEqual([]);
  });

  test('a list in an article is prose, however its items read', async () => {
    const list = '- affiche le score,\n- x vaut 0 au départ.';
    expect(await check(`${list}\n${PROSE}\n${PSEUDO}`)).toEqual([expect.stringContaining('1-3')]);
  });

  test('code in another fence', async () => {
    const [, code] = await check(['```', 'affiche 1', '```', '```', PSEUDO, '```'].join('\n'));
    expect(code).toMatch(/^2:1 this looks like code/);
  });

  test('what follows an early "end.", unless it is a comment', async () => {
    expect(await check(`${PASCAL} { fin }\n\n  N := 3;\nend.\n`)).toEqual([
      '7:3 what follows the "end." of line 5 is left out (lines 7-8)',
    ]);
    expect(await check(`${PASCAL}\n(* 1993 *)\n`)).toEqual([]);
  });
});

describe('a comma between digits', () => {
  test('is warned of where it silently parts two values', async () => {
    expect(await check(fault('decimal-comma.pseudo'))).toEqual([
      expect.stringMatching(/^3:14 this comma parts two values, 2 and 5; for a decimal write 2\.5/),
    ]);
  });

  test.each([
    ['affiche(1,5)', 1],
    ['t vaut [1,5, 2,25]', 2],
    ['affiche 2, 5', 0],
    ['affiche "2,5" // 2,5', 0],
    ['t vaut [1,2,3]', 0],
    ['affiche hasard(1,6)', 0],
  ])('%s', async (line, count) => {
    expect(await check(`t est un tableau\n${line}`)).toHaveLength(count);
  });
});

test('a character that the screen lacks is told once, and only in a text', async () => {
  expect(await check("{ 'Ж' }\nbegin\n  Write('é œ', 'Да', 'Нет');\nend.")).toEqual([
    expect.stringMatching(/^3:16 code page 437 has no "Д"/),
  ]);
  expect(await check('affiche "é œ €" // Ж\naffiche "Да"')).toEqual([
    expect.stringMatching(/^2:9 code page 437 has no "Д"/),
  ]);
});
