import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toBytes } from '../../src/console/text/cp437.ts';
import { compileListing } from '../../src/languages/index.ts';
import { dialectOf, looksLikeListing, readListing } from '../../src/languages/source.ts';
import { original } from './pseudo/support.ts';

const LISTINGS = {
  pascal: `{ Ce programme compte les points.
  Il est très court, et voici son code :
}
{$R+}
program Points;
uses Crt;

var Total: Integer;
begin
  Total := 7
    - 2;
  WriteLn('Résultat à afficher ; end. ', Total);
end.`,
  pseudo: `@ Les points
// Ce programme compte les points, et voici son code :
total est un nombre

pour i de 1 à 3
  total ajoute i
fin pour
affiche "Voici le résultat de ce long calcul : " + total`,
  javascript: `// les points
var total = 0;
function compte(n) {
  total += n;
}`,
};

const BEFORE = `Compter les points
Le programme est un exemple. Il vaut mieux le lire en entier, si le temps le permet.
Pour commencer, on a besoin de deux choses {au moins
- un total (0),
- l'affichage du résultat.
Type de jeu : calcul
Voici le code source :`;

const AFTER = `Code source
Si ce programme vous a plu, essayez de le modifier.
| Lien | Langage |`;

const sourceOf = (file: string | Uint8Array) => readListing('collé', file).source;
const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.split('\n').map(change).join('\n');
const blank = (text: string) => eachLine(text, () => '');

describe.each(Object.entries(LISTINGS))('a listing in %s', (dialect, listing) => {
  test('is told by its content, and passes unchanged', () => {
    expect(dialectOf({ name: 'JEU.PAS', source: listing })).toBe(dialect);
    for (const text of [listing, `\n${listing.replace('  ', '\u00a0 ')}\n\n`]) {
      expect(sourceOf(text)).toBe(text);
    }
  });

  test.each<[string, (line: string, index: number) => string]>([
    ['nothing', (line) => line],
    ['a dash', (line) => `- ${line}`.trimEnd()],
    ['an indented dash', (line) => `\u00a0 -\u00a0${line.replaceAll(' ', '\u00a0')}`],
    ['a number', (line, index) => `${index + 1}. ${line}`],
  ])('is found in an article, with %s before each line', (_, mark) => {
    const article = [BEFORE, eachLine(listing, mark), AFTER].join('\n');
    const expected = [blank(BEFORE), listing, blank(AFTER)].join('\n');
    expect(looksLikeListing(article)).toBe(true);
    expect(sourceOf(article.replaceAll('\n', '\r\n'))).toBe(expected);
    expect(sourceOf(expected)).toBe(expected);
    expect(sourceOf(eachLine(listing, mark))).toBe(listing);
  });

  test('is found between Markdown fences, below a quoted part of it', () => {
    const part = listing.split('\n').slice(-4, -2).join('\n');
    const before = ['# Points', '```', part, '```', 'Et en entier', `\`\`\`${dialect}`].join('\n');
    expect(sourceOf(`${before}\n${listing}\n\`\`\``)).toBe(`${blank(before)}\n${listing}\n`);
  });
});

test.each([
  `afiche "début"\n${LISTINGS.pseudo}\nfin tan que`,
  `${LISTINGS.pseudo}\naffiche Bravo, vous avez tout trouvé !`,
  `${LISTINGS.pseudo}\nAffiche "Bravo, vous avez tout trouvé !`,
  `Total es un nombre\n${LISTINGS.pseudo}`,
  LISTINGS.pseudo.replace('\n\n', '\nIci on a oublié les deux barres du commentaire.\n'),
  LISTINGS.pascal.replace('program', 'progam'),
  LISTINGS.pascal.replace('Points;', 'Points'),
  LISTINGS.pascal.replace('}', ''),
])('a slip in a plain listing is left for its compiler to find (%#)', (listing) => {
  expect(sourceOf(listing)).toBe(listing);
});

test('reading a listing again changes nothing, whatever it was found in', () => {
  const lines = [BEFORE, AFTER, '```', ...Object.values(LISTINGS)].flatMap((text) =>
    text.split('\n'),
  );
  const text = fc.tuple(fc.array(fc.constantFrom(...lines), { maxLength: 30 }), fc.boolean());
  fc.assert(
    fc.property(text, ([picked, dashed]) => {
      const source = sourceOf(picked.map((line) => (dashed ? `- ${line}` : line)).join('\n'));
      expect(source.split('\n').length).toBe(Math.max(1, picked.length));
      expect(sourceOf(source)).toBe(source);
    }),
    { numRuns: 2000 },
  );
});

describe('encodings', () => {
  const program = (text: string) => `begin\n  Write('${text}');\nend.\n`;
  const latin1 = (text: string) => Buffer.from(text, 'latin1');
  const text = program('Élève à côté');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['pasted text with a mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16, big end first', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['DOS', latin1(`${toBytes(text).replaceAll('\n', '\r\n')}\x1a\x1a\0`)],
    ['the old Mac line end', text.replaceAll('\n', '\r')],
  ])('%s', (_, file) => {
    expect(sourceOf(file)).toBe(text);
  });

  test.each([
    'Gagné',
    'à vous',
    'où ça',
    '╔══╗ ║Score║',
    '────',
    '█▓▒░',
    'Θ',
    'é',
    '╔╦╗',
    'hôtel',
    'Größe',
  ])('CP437: %s', (words) =>
    expect(sourceOf(latin1(toBytes(program(words))))).toBe(program(words)),
  );

  test.each([
    ['Gagn\xe9', 'Gagné'],
    ['de 1 \xe0 3', 'de 1 à 3'],
    ['TOUT \xc9TEINT', 'TOUT ÉTEINT'],
    ['l\x92eau, c\x9cur', 'l’eau, cœur'],
    ['\x93oui\x94', '“oui”'],
    ['\xab oui \xbb \xe9t\xe9', '« oui » été'],
  ])('Windows-1252: %#', (bytes, words) => {
    expect(sourceOf(latin1(program(bytes)))).toBe(program(words));
  });
});

test.each(['affiche "Bonjour"', "BEGIN WriteLn('a') END.", 'program A; begin end.'])(
  'one line can be a listing: %s',
  (text) => expect(looksLikeListing(text)).toBe(true),
);

test.each([
  '',
  `${BEFORE}\n${AFTER}`,
  'It will all be over in the end.\nThe end.\nUses of a program; a list',
  '53..7....\n6..195...',
  JSON.stringify({ co40: 1, cart: 'A.PAS', source: 'begin end. begin Write(1); end. ' }),
  'def f(x):\n    return x + 1\nprint(f(2))',
])('text with no listing is refused (%#)', async (source) => {
  expect(looksLikeListing(source)).toBe(false);
  await expect(compileListing(readListing('a.txt', source))).rejects.toThrow(
    'a.txt: no Turbo Pascal, French pseudo-code',
  );
});

test.each([
  [`<!DOCTYPE html>\n<pre>\n${LISTINGS.pascal}`, 'this is a web page in HTML'],
  ['x'.repeat(2 ** 20 + 1), 'larger than the limit of 1 MiB'],
])('what cannot run is refused with its reason (%#)', async (source, reason) => {
  await expect(compileListing({ name: 'a.txt', source })).rejects.toThrow(reason);
});

test("a file's name settles what its content cannot", () => {
  const dialects = ['A.PAS', 'a.pseudo', 'a.txt'].map((name) =>
    dialectOf({ name, source: 'oups' }),
  );
  expect(dialects).toEqual(['pascal', 'pseudo', undefined]);
});

describe('the originals', () => {
  test.for([
    ['breakout.txt', 'pascal', 'Program BREAKOUT;', 'END.'],
    ['BREAKOUT.PAS', 'pascal', 'Program BREAKOUT;', 'END.'],
    ['lights-out.txt', 'pseudo', '@ Configuration', 'fin tant que'],
    ['pendu.txt', 'javascript', '// variables', '}'],
  ])('%s is %s', ([file, dialect, first, last], context) => {
    const bytes = original(file, context);
    const listing = readListing('collé', bytes);
    const lines = listing.source.trim().split('\n');
    expect([dialectOf(listing), lines[0], lines.at(-1)]).toEqual([dialect, first, last]);
    expect(listing.source.split('\n').length).toBe(bytes.toString().split('\n').length);
    expect(sourceOf(listing.source)).toBe(listing.source);
  });

  test.for(['demineur.txt', 'sudoku.txt'])('%s has no listing', (file, context) => {
    expect(looksLikeListing(original(file, context).toString())).toBe(false);
  });
});
