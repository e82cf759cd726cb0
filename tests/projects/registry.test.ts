import { describe, expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { compileListing } from '../../src/languages/index.ts';
import { LANGUAGES } from '../../src/languages/registry.ts';
import { dialectOf, languageOf, readListing } from '../../src/languages/source.ts';
import { Run } from '../../src/playback/run.ts';
import { DEFAULT_LIMITS } from '../../src/playback/snapshots.ts';
import { readTape } from '../../src/tape/read.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { writeTape } from '../../src/tape/write.ts';
import { CLIPBOARD } from '../../src/web/page/files.ts';
import { press, textOf } from '../support/profile.ts';
import { freshPage } from './page.ts';
import { addToy, work } from './toy.ts';

const headerOf = (fields: object) =>
  readTape(JSON.stringify({ co40: 2, cart: 'A.TXT', ...fields })).tape.header;

describe('a language that is added to the registry', () => {
  test('opens, plays, rewinds and shares', async () => {
    addToy();
    const page = freshPage();
    const { run } = await page.drop('article.txt', 'A way to fall asleep.\n\nTALLY sheep\n');
    expect(page.told).toEqual([expect.stringContaining('line 1 is left out')]);
    for (let count = 0; count < 5000; count++) press(run, 'a');
    expect(textOf(run)).toBe('sheep 5000');

    const { tape } = run;
    run.rewind();
    work.keys = 0;
    run.moveTo(450_050);
    expect(textOf(run)).toBe('sheep 4500');
    expect(work.keys).toBeLessThan(DEFAULT_LIMITS.spacing);

    const friend = freshPage();
    const { run: shared } = await friend.follow(tape);
    shared.moveTo(shared.end);
    expect([textOf(shared), shared.drift]).toEqual(['sheep 5000', undefined]);
    shared.takeOver();
    expect(textOf(press(shared, 'a'))).toBe('sheep 5001');
    expect(writeTape(shared.tape)).toMatch(/^\{"co40":2,.*"dialect":"toy"/);
  });

  test('names pasted text, takes files by their extension, and is named in messages', async () => {
    addToy();
    const page = freshPage();
    expect((await page.drop(CLIPBOARD, 'TALLY cows')).run.cartridge.id).toBe('programme.TOY');
    await expect(page.drop('a.toy', 'TALY')).rejects.toThrow('a.toy:1:1: TALLY expected');
    await expect(page.drop('a.txt', 'TALY')).rejects.toThrow(
      'a backup, Toy, Turbo Pascal, French pseudo-code',
    );
  });

  test('keeps an earlier behaviour for the tapes of that revision', async () => {
    addToy();
    const played = async (revision: number) => {
      const header = headerOf({ dialect: 'toy', source: 'TALLY sheep', revision });
      const tape = { header, events: [], checks: [], end: 0 };
      return textOf(press(Run.live(await cartridgeFor(header), tape), 'a'));
    };
    expect([await played(1), await played(2)]).toEqual(['sheep 10', 'sheep 1']);
    await expect(played(3)).rejects.toThrow('needs revision 3 of "A.TXT", and this console has 2');
    const latest = await compileListing(readListing('A.TOY', 'TALLY sheep'));
    expect(blankTape(latest).header.revision).toBe(2);
  });

  test('changes nothing for a tape or a stored listing that names no dialect', async () => {
    const page = freshPage();
    const source = 'begin Write(42); ReadLn end.';
    const { tape } = (await page.drop('OLD.PAS', source)).run;
    addToy({ extensions: ['PAS'], finder: { isTelling: () => true, find: () => undefined } });
    expect(dialectOf(readListing('OLD.PAS', source))).toBe('toy');
    for (const { run } of [await page.follow(tape), await page.play('OLD.PAS')]) {
      run.moveTo(0);
      expect(textOf(run)).toBe('42');
    }
    await expect(cartridgeFor(headerOf({ source: 'TALLY sheep' }))).rejects.toThrow('was found');
  });
});

test('a tape in a language that the console lacks says so', async () => {
  await expect(cartridgeFor(headerOf({ dialect: 'cobol', source: 'begin end.' }))).rejects.toThrow(
    'A.TXT: this console does not know the dialect "cobol"',
  );
});

// Each answer is that of version 1.0.
test.for([
  ['a.txt', 'program P;', 'pascal'],
  ['a.txt', '10 x := 1;', 'pascal'],
  ['A.PAS', 'affiche "oui"', 'pseudo'],
  ['a.txt', 'x vaut 1\nbegin', 'pascal'],
  ['a.txt', 'x vaut 1\ny vaut 2\nbegin', 'pseudo'],
  ['a.txt', 'Cela vaut bien une phrase.', undefined],
  ['a.txt', 'x prend la valeur 1', undefined],
  ['a.pseudo', 'var x = 1', 'javascript'],
  ['a.PSEUDO', 'oups', 'pseudo'],
  ['a.pas', '<html>\nvar x = 1', 'pascal'],
  ['a.pas', ' \n', undefined],
  ['a.js', 'oups', undefined],
  ['A.BAS', '10 PRINT "HI"', undefined],
] as const)('with no dialect, %s holding %j is %s', ([name, source, dialect]) => {
  expect(dialectOf({ name, source })).toBe(dialect);
});

describe.each(LANGUAGES)('$name', ({ id, template, extensions, compiler, highlighting }) => {
  test('has a template that is recognised, and that compiles without a warning', async () => {
    const listing = readListing('new.txt', template);
    expect(listing).toMatchObject({ source: template });
    expect(dialectOf(listing)).toBe(id);
    if (compiler) await compileListing(listing, { warn: () => expect.unreachable() });
  });

  test('is known by its extensions, and has highlighting', async () => {
    for (const extension of extensions)
      expect(languageOf(readListing(`a.${extension}`, '?'))?.extensions).toContain(extension);
    expect(await highlighting()).toHaveProperty('token', expect.any(Function));
  });
});
