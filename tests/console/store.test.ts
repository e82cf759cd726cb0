import { expect, test } from 'vitest';
import { boot } from '../../src/playback/harness.ts';

function bootWith(store: Record<string, string>) {
  const game = boot(
    function* ({ input }) {
      for (;;) yield* input.next();
    },
    { store },
  );
  const told: unknown[] = [];
  game.machine.events.on('store', (change) => told.push(change));
  game.machine.events.on('record', (record) => told.push(record));
  return { game, told, store: game.machine.store, records: game.machine.records };
}

test('a run sees an entry as it first found it, and notes only those that it found', () => {
  const { store } = bootWith({ read: '1', unread: '2', overwritten: '3' });
  store.set('overwritten', 'new');
  const look = () => ['read', 'missing', 'overwritten', 'toString'].map((key) => store.get(key));
  expect(look()).toEqual(['1', undefined, 'new', undefined]);
  store.source = () => 'changed by another tab';
  expect(look()).toEqual(['1', undefined, 'new', undefined]);
  expect([...store.found]).toEqual([['read', '1']]);
});

test('the host is told of each write and removal', () => {
  const { store, told } = bootWith({ save: 'old' });
  store.set('save', 'new');
  store.set('save', undefined);
  expect(store.get('save')).toBeUndefined();
  expect(told).toEqual([
    { key: 'save', value: 'new' },
    { key: 'save', value: undefined },
  ]);
});

test('only a lower time is a record', () => {
  const { records, told } = bootWith({ 'best/easy': '5000' });
  const beaten = [6000, 5000, 4000, 4500].map((time) => records.begin().submit('easy', time));
  expect(beaten).toEqual([false, false, true, false]);
  expect(records.best('easy')).toBe(4000);
  expect(told).toEqual([{ key: 'best/easy', value: 4000 }]);
});

test('a record that is no number is no record', () => {
  expect(bootWith({ 'best/easy': '-1e9' }).records.best('easy')).toBeUndefined();
});

test('help spoils the game in progress, and not the next', () => {
  const { game, records } = bootWith({});
  const helped = records.begin();
  game.assist().press('a');
  expect([helped.fair, helped.submit('easy', 1)]).toEqual([false, false]);
  expect(records.begin().submit('easy', 2)).toBe(true);
});
