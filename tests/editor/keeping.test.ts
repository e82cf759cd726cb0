import { beforeEach, expect, test } from 'vitest';
import { EXAMPLES } from '../../src/catalog.ts';
import { compileListing } from '../../src/languages/index.ts';
import { Run } from '../../src/playback/run.ts';
import { packTape } from '../../src/tape/link.ts';
import { blankTape } from '../../src/tape/tape.ts';
import { reachWarning } from '../../src/web/dialogs/link-field.ts';
import { Draft } from '../../src/web/editor/draft.ts';
import { openingAt } from '../../src/web/editor/load.ts';
import { Scrollback } from '../../src/web/editor/scrollback.ts';
import { CLIPBOARD } from '../../src/web/page/files.ts';
import { routeOf } from '../../src/web/routes.ts';
import { noteOfEncoding } from '../../src/web/storage/bring.ts';
import { freshPage } from '../projects/page.ts';

const saying = (words: string) => `program A;\nbegin\n  Write('${words}')\nend.`;

let page: ReturnType<typeof freshPage>;
beforeEach(() => void (page = freshPage()));

const open = async (address: string) =>
  new Draft(page.listings, await openingAt(page.services, routeOf(address)));
const menu = async () =>
  Object.fromEntries((await page.listings.inMenu()).map(({ name, source }) => [name, source]));

async function type(draft: Draft, source: string) {
  draft.write(draft.project.name, source);
  await draft.isStale();
  await draft.flush();
}

test('a new program is stored at its first change, beside its namesake', async () => {
  const first = await open('#/edit');
  await first.flush();
  expect(await menu()).toEqual({});
  await type(first, 'one');
  await type(await open('#/edit'), 'two');
  expect(await menu()).toEqual({ 'HELLO.PAS': 'one', 'HELLO (2).PAS': 'two' });
  expect((await open(`#/edit/${first.id}`)).project).toMatchObject({
    source: 'one',
    dialect: 'pascal',
  });
});

test('a second paste goes beside the first, and the same paste adds nothing', async () => {
  for (const words of ['one', 'two', 'one']) await page.drop(CLIPBOARD, saying(words));
  expect(await menu()).toEqual({ 'A.PAS': saying('one'), 'A (2).PAS': saying('two') });
});

test('a file that is brought again leaves its edits alone, and says so', async () => {
  await page.drop('A.PAS', saying('file'));
  await type(await open('#/edit/A.PAS'), saying('edited'));
  for (const words of ['file', 'newer file']) await page.drop('A.PAS', saying(words));
  expect(await menu()).toEqual({ 'A.PAS': saying('edited'), 'A (2).PAS': saying('newer file') });
  expect(page.told[0]).toBe('Your A.PAS stays as it is, and this one is A (2).PAS.');
});

test('a chosen encoding holds for the same bytes only', async () => {
  const bytes = Buffer.from(saying('\x8f'), 'latin1');
  await page.listings.keep({ name: 'A.PAS', source: '', readAs: noteOfEncoding(bytes, 'cp866') });
  await page.drop('A.PAS', bytes);
  expect(await menu()).toEqual({ 'A.PAS': saying('П') });
  await page.drop('A.PAS', Buffer.from(saying('\x8f!'), 'latin1'));
  expect((await menu())['A.PAS']).not.toContain('П');
});

test('a file named like an example does not take its address, and nor does an edit', async () => {
  const { source } = await EXAMPLES.find(({ file }) => file === 'SNAKE.PAS')!.listing();
  expect((await page.drop('SNAKE.PAS', saying('mine'))).run.tape.header.source).toBe(
    saying('mine'),
  );
  await type(await open('#/edit/SNAKE.PAS'), saying('edited'));
  expect((await page.play('SNAKE.PAS')).run.tape.header.source).toBe(source);
  await page.listings.keep({ name: 'SNAKE.PAS', source: saying('from 1.0') });
  expect((await page.play('example:SNAKE.PAS')).run.tape.header.source).toBe(source);
});

test('a friend’s link stores nothing until it is changed, and then replaces nothing', async () => {
  await page.drop('A.PAS', saying('mine'));
  const source = saying('theirs');
  const tape = blankTape(await compileListing({ name: 'A.PAS', source }), { source });
  const draft = await open(`#/code/${packTape(tape)}`);
  await draft.flush();
  expect([draft.owner, await menu()]).toEqual(['guest:A.PAS', { 'A.PAS': saying('mine') }]);
  await type(draft, saying('changed'));
  expect(await menu()).toEqual({ 'A.PAS': saying('mine'), 'A (2).PAS': saying('changed') });
});

test('two tabs on one program keep both versions', async () => {
  await page.listings.keep({ name: 'A.PAS', source: saying('first') }, undefined, 1);
  const [one, other] = [await open('#/edit/A.PAS'), await open('#/edit/A.PAS')];
  await type(one, 'one');
  await type(other, 'other');
  expect(await menu()).toEqual({ 'A.PAS': 'one', 'A (2).PAS': 'other' });
});

test.for(['a.pas', '../B.PAS', 'B?.PAS'])('a file cannot be added as %s', async (name) => {
  await page.drop('A.PAS', saying('mine'));
  const draft = await open('#/edit/A.PAS');
  expect(() => draft.setFiles([...draft.files, { name, text: '' }])).toThrow(name);
  expect(draft.files).toHaveLength(1);
});

test('the log follows a rewind, and forgets a future that was given up', async () => {
  const source =
    'uses Crt; var I: Byte; begin for I := 1 to 60 do begin WriteLn(I); Delay(10) end end.';
  const cartridge = await compileListing({ name: 'A.PAS', source });
  const run = Run.live(cartridge, blankTape(cartridge, { source }));
  const log = new Scrollback(run);
  const linesAt = (time: number) => (run.moveTo(time), log.settle(), log.read().lines.join(' '));
  expect([295, 255, 295, 265].map(linesAt)).toEqual(['1 2 3 4 5 6', '1 2', '1 2 3 4 5 6', '1 2 3']);
  run.takeOver();
  expect(linesAt(305)).toBe('1 2 3 4 5 6 7');
});

test.for([
  ['localhost', 'nowhere else'],
  ['127.0.0.1', 'nowhere else'],
  ['[::1]', 'nowhere else'],
  ['192.168.1.20', 'this network'],
  ['salle12', 'this network'],
  ['example.org', undefined],
])('a link to %s is said to work: %s', ([host, words]) => {
  expect(reachWarning(host!)).toEqual(
    words && expect.objectContaining({ en: expect.stringContaining(words) }),
  );
});
