import { expect, test, vi } from 'vitest';
import { boot } from '../../../src/playback/harness.ts';
import { compileListing } from '../../../src/languages/index.ts';
import { readListing } from '../../../src/languages/source.ts';
import { expectReferenceFrames, referenceNames } from '../../support/reference.ts';
import { compile, original, start } from './support.ts';

const CANVAS = 't est une toile | dimension(t, 200, 100) | x, y sont des nombres';

test.for(referenceNames('cases', 'lights-out'))(
  'lights-out.txt gives %s',
  async (name, context) => {
    const listing = readListing('lights-out.txt', original('lights-out.txt', context));
    expectReferenceFrames(await compileListing(listing), name);
  },
);

test('drawing reaches the canvas call for call', () => {
  const game =
    start(`${CANVAS} | label(t, 0, 0, "perdu", #000, 9) | effacer(t) | remplir(t, #0b1020)
    rectangle_arrondi(t, 1, 2, 3, 4, 5, #FFC53D) | rectangle(t, 1, 2, 3, 4, blanc)
    cercle(t, 50, 40, 10, "#f00") | label(t, 6, 7, 12, noir, 20) | label_centré(t, 8, 9, "a", noir)
    affiche t`);
  expect(game.frame.canvas).toEqual([
    ['rect', 0, 0, 200, 100, 0, '#0B1020'],
    ['rect', 1, 2, 3, 4, 5, '#FFC53D'],
    ['rect', 1, 2, 3, 4, 0, '#FFFFFF'],
    ['rect', 40, 30, 20, 20, 10, '#FF0000'],
    ['text', 6, 7, '12', '#000000', 20, 'left'],
    ['text', 8, 9, 'a', '#000000', 16, 'center'],
  ]);
});

test('a canvas that was given no size has 400 by 400 pixels', () => {
  expect(start('t est une toile | remplir(t, noir)').frame.canvas).toEqual([
    ['rect', 0, 0, 400, 400, 0, '#000000'],
  ]);
});

test('cliquer waits for a click, and text over a canvas goes in an alert', () => {
  const game = start(`${CANVAS} | cliquer t dans x, y | affiche x, y`).press('a');
  expect(game.frame.alert).toBeUndefined();
  expect(game.click(30, 70).frame.alert).toBe('30 70');
});

test('the line is that of the drawing call or the wait, even after a call in its arguments', () => {
  const game = start(`${CANVAS} | cliquer t dans x, y | rectangle(t, un(), 1, 1, 1, noir)
    attendre(un()) | fonction un() | retourne 1 | fin fonction`);
  const { canvas, listing } = game.machine;
  const lines = [listing.line];
  vi.spyOn(canvas, 'draw').mockImplementation(() => void lines.push(listing.line));
  game.click(1, 1);
  expect([...lines, listing.line]).toEqual([4, 5, 6]);
});

test('long lines break between words, and a full row leaves no blank one', () => {
  const game = start(`affiche "${'mot '.repeat(11)}fin" | affiche "${'-'.repeat(40)}" | affiche
    affiche "${'x'.repeat(41)}"`);
  expect(game.rows(1, 6)).toEqual([
    'mot '.repeat(10).trim(),
    'mot fin',
    '-'.repeat(40),
    '',
    'x'.repeat(40),
    'x',
  ]);
});

test('demande asks until the answer has the type of its variable', () => {
  const game = start(`n est un nombre | nom est un texte | ok est un booléen
    demande "Combien ?" dans n | demande nom | demande "Sûr ?" dans ok | affiche n * 2, nom, ok`);
  for (const answer of ['deux', '1,5', 'Zoé', 'Oui']) game.type(answer).press('Enter');
  expect(game.rows(1, 6)).toEqual([
    'Combien ? deux',
    'Tapez un nombre.',
    'Combien ? 1,5',
    '? Zoé',
    'Sûr ? Oui',
    '3 Zoé vrai',
  ]);
});

test('the canvas steps aside for a question, and comes back', () => {
  const game = start(`${CANVAS} | remplir(t, noir) | demande x`);
  expect([game.frame.canvas, game.text]).toEqual([undefined, '?']);
  expect(game.press('1', 'Enter').frame.canvas).toEqual([['rect', 0, 0, 200, 100, 0, '#000000']]);
});

test('keys have French names, and touche_pressée does not wait for one', () => {
  const game = start(`affiche touche() | affiche [touche_pressée()] | attendre(100)
    affiche touche_pressée(), temps()`);
  expect(game.press('ArrowLeft', 'é').advance(100).rows(1, 3)).toEqual(['gauche', '[""]', 'é 100']);
});

test('son plays for a time, and effacer_écran clears the text', () => {
  const game = start('affiche 1 | son(440, 50) | effacer_écran() | alerte("fini")');
  expect(game.machine.crt.tone).toBe(440);
  game.advance(50);
  expect([game.machine.crt.tone, game.frame.alert]).toEqual([0, 'fini']);
  expect(game.press('Enter').text).toBe('');
});

test('the cartridge has the name of the listing, and 40 columns', () => {
  expect(compile('affiche 1')).toMatchObject({ id: 'essai.pseudo', revision: 1 });
  expect(start('affiche 1').machine.screen.columns).toBe(40);
});

test('only a listing that reads the keyboard asks for all of it', () => {
  const lines = ['cliquer t dans x, y', 'demande x', 'touche()', 'touche_pressee()'];
  const wants = lines.map((line) => compile(`${CANVAS} | ${line}`).wholeKeyboard);
  expect(wants).toEqual([false, true, true, true]);
});

test('each run starts afresh, even beside another', () => {
  const cartridge = compile(`t est un tableau | t vaut [0] | tant que vrai | t ajoute touche()
    effacer_ecran() | affiche t | fin tant que`);
  const [one, other] = [boot(cartridge).press('a'), boot(cartridge).press('b')];
  expect([one.press('c').text, other.text]).toEqual(['[0, "a", "c"]', '[0, "b"]']);
});
