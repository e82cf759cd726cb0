import { beforeEach, expect, test } from 'vitest';
import type { Tape } from '../../src/tape/tape.ts';
import type { GameSetup } from '../../src/web/game/game.ts';
import { Autosave } from '../../src/web/storage/autosave.ts';
import { readBackup, writeBackup } from '../../src/web/storage/backup.ts';
import { gameOf } from '../../src/web/storage/projects.ts';
import { diary } from '../browser/listings.ts';
import { press, textOf } from '../support/profile.ts';
import { FIRST_SCREEN, LEVELS } from './levels.ts';
import { freshPage } from './page.ts';

const NAME = 'DIARY.PAS';
const waiting = (secret: string) => diary(secret).replace(/end\.$/, '; ReadKey end.');

let page: ReturnType<typeof freshPage>;
beforeEach(() => void (page = freshPage()));

/** Plays a key with the owner's saves, and stores the tape. */
async function record({ run, owner }: GameSetup) {
  if (!run.isLive) run.takeOver(await page.saves.sourceFor(owner));
  run.machine.events.on('store', ({ key, value }) => void page.saves.write(owner, key, value));
  const autosave = Object.assign(new Autosave(page.library, run, () => {}), { owner });
  press(run, ' ');
  await Promise.all([autosave.flush(), page.saves.all()]);
  return { id: autosave.id, tape: run.tape, found: /found (\w+)/.exec(textOf(run))?.[1] };
}

const changed = (tape: Tape, header: Partial<Tape['header']>): Tape => ({
  header: { ...tape.header, store: {}, ...header },
  events: [],
  checks: [],
  end: 0,
});

test('an edit keeps the saves, for new games and for those recorded before it', async () => {
  const first = await record(await page.drop(NAME, waiting('Ann')));
  expect((await record(await page.drop(NAME, waiting('Anna')))).found).toBe('Ann');
  const resumed = await page.visit({ view: 'play', name: NAME, recording: first.id });
  expect([resumed.card?.id, resumed.owner]).toEqual([first.id, `listing:${NAME}`]);
});

test('opening a project’s entry again keeps its other files', async () => {
  await page.listings.keep(LEVELS);
  const { run } = await page.drop(LEVELS.name, `${LEVELS.source}\n{ edited }`);
  press(run, ' ').moveTo(1000);
  expect(textOf(run)).toBe(FIRST_SCREEN);
});

test('a project keeps its saves under another name', async () => {
  await record(await page.drop(NAME, waiting('Ann')));
  await page.listings.keep({ id: NAME, name: 'JOURNAL.PAS', source: waiting('Ann') });
  expect(await page.listings.inMenu()).toMatchObject([{ name: 'JOURNAL.PAS' }]);
  expect((await record(await page.play(NAME))).found).toBe('Ann');
});

test('two projects of one name each have their saves and their game to resume', async () => {
  await page.listings.keep({ name: NAME, source: waiting('Ann') });
  await page.listings.keep({ name: NAME, source: waiting('Bob'), id: 'k3x' });
  const found = [];
  for (const id of [NAME, 'k3x', NAME, 'k3x'])
    found.push((await record(await page.play(id))).found);
  expect(found).toEqual(['nothing', 'nothing', 'Ann', 'Bob']);
  expect((await page.library.unfinished()).map(gameOf).sort()).toEqual([NAME, 'k3x']);
  await page.listings.forget('k3x');
  expect(await page.listings.inMenu()).toMatchObject([{ source: waiting('Ann') }]);
});

test.for([{ source: waiting('Bob') }, { files: [{ name: 'A', text: '' }] }])(
  'a link with the name and id of one’s own project, but other content, is a guest',
  async (change) => {
    const own = { name: NAME, source: waiting('Ann'), id: 'k3x' };
    await page.listings.keep(own);
    const { tape } = await record(await page.play('k3x'));
    expect((await page.follow(changed(tape, {}))).owner).toBe('listing:k3x');

    expect((await record(await page.follow(changed(tape, change)))).found).toBe('nothing');
    expect(await page.listings.inMenu()).toEqual([{ ...own, updated: expect.any(Number) }]);
    expect((await page.library.unfinished()).map(gameOf).sort()).toEqual(['guest:k3x', 'k3x']);
    expect((await page.play('guest:k3x')).run.tape.header).toMatchObject(change);
    expect((await record(await page.play('k3x'))).found).toBe('Ann');
  },
);

test.for([
  [1, {}],
  [1, { dialect: 'pascal' }],
  [2, { dialect: 'pseudo' }],
  [2, { encoding: 'cp866' }],
  [2, { id: 'k3x' }],
  [2, { files: LEVELS.files }],
] as const)(
  'a backup has format %i, and is whole, with a project’s %j',
  async ([format, fields]) => {
    const project = { name: NAME, source: diary('Ann'), ...fields };
    await page.listings.keep(project, undefined, 1);
    const backup = await writeBackup(page);
    expect(JSON.parse(backup)['co40-backup']).toBe(format);
    page = freshPage();
    expect(await readBackup(backup, page)).toBe(true);
    expect(await page.listings.inMenu()).toEqual([{ ...project, updated: 1 }]);
  },
);

test('a backup’s project that differs from one’s own takes its tapes and saves with it', async () => {
  const theirs = await record(await page.drop(NAME, waiting('Bob')));
  const backup = await writeBackup(page);
  page = freshPage();
  await record(await page.drop(NAME, waiting('Ann')));
  await readBackup(backup, page);
  const { owner } = await page.visit({ view: 'watch', name: theirs.id });
  expect(owner).toBe('listing:DIARY (2).PAS');
  expect((await record(await page.play('DIARY (2).PAS'))).found).toBe('Bob');
  expect((await record(await page.play(NAME))).found).toBe('Ann');
});

test('a backup’s tape whose project had left the menu does not get the saves of a namesake', async () => {
  const theirs = await record(await page.drop(NAME, waiting('Bob')));
  await page.listings.forget(NAME);
  const backup = await writeBackup(page);
  page = freshPage();
  await record(await page.drop(NAME, waiting('Ann')));
  await readBackup(backup, page);
  expect((await page.visit({ view: 'watch', name: theirs.id })).owner).toBe(`guest:${NAME}`);
});

test.for([{ encoding: 'cp866' }, { dialect: 'pseudo' }] as const)(
  'a backup’s project that differs from one’s own only by its %j is kept too, once',
  async (fields) => {
    const own = { name: NAME, source: diary('Ann') };
    await page.listings.keep({ ...own, ...fields }, undefined, 2);
    const backup = await writeBackup(page);
    page = freshPage();
    await page.listings.keep(own, undefined, 1);
    await readBackup(backup, page);
    await readBackup(backup, page);
    expect(await page.listings.inMenu()).toEqual([
      { ...own, ...fields, name: 'DIARY (2).PAS', updated: 2 },
      { ...own, updated: 1 },
    ]);
  },
);
