import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calendarTime, isDate } from '../../src/console/clock/calendar.ts';
import { boot } from '../../src/playback/harness.ts';

test('a run starts at noon on Friday 1 January 1993, and its date follows the clock', () => {
  const game = boot(function* ({ clock, crt }) {
    yield* crt.delay(61_001);
    crt.write(Object.values(yield* clock.readDate()).join(' '));
  });
  expect(game.advance(61_001).text).toBe('1993 1 1 5 12 1 1 1');
});

test('the calendar agrees with JavaScript’s', () => {
  const starts = fc.date({
    min: new Date('0001-01-01Z'),
    max: new Date('9998-12-31Z'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(starts, fc.nat((400 * 86_400_000) / 20), (start, elapsed) => {
      const then = new Date(start.getTime() + elapsed);
      expect(calendarTime(start.toISOString().slice(0, -1), elapsed)).toEqual({
        year: then.getUTCFullYear(),
        month: then.getUTCMonth() + 1,
        day: then.getUTCDate(),
        weekday: then.getUTCDay(),
        hour: then.getUTCHours(),
        minute: then.getUTCMinutes(),
        second: then.getUTCSeconds(),
        millisecond: then.getUTCMilliseconds(),
      });
    }),
    { numRuns: 1000 },
  );
});

test('a date is ISO 8601 without a zone, and must exist', () => {
  const good = ['2000-02-29', '1993-01-01T23:59', '1993-01-01T23:59:59.5'];
  const bad = [
    '1900-02-29',
    '1993-13-01',
    '1993-01-01T24:00',
    '1993-01-01T12:00:00Z',
    '1/1/93',
    '',
  ];
  expect([...good, ...bad].filter(isDate)).toEqual(good);
});
