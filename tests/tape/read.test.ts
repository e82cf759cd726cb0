import { describe, expect, test } from 'vitest';
import { cartridgeFor } from '../../src/catalog.ts';
import { InputError } from '../../src/console/text/locale.ts';
import { readTape } from '../../src/tape/read.ts';
import { MAX_BYTES, MAX_EVENTS, MAX_TIME } from '../../src/tape/tape.ts';

const HEADER = '{"co40":1,"cart":"breakout"}';
const TYPED = `${HEADER}\n[450,"key","é"]\n[900,"click",12,7,"right"]\n[950,"click",1,2]\n[4000,"end"]\n`;

const withHeader = (fields: string) => `{"co40":1,"cart":"breakout",${fields}}`;
const withRows = (...rows: string[]) => [HEADER, ...rows].join('\n');

function faultOf(file: string | Uint8Array) {
  try {
    readTape(file);
  } catch (error) {
    if (error instanceof InputError) return error.words;
    throw error;
  }
  throw new Error('The tape was accepted.');
}

test('a typed tape takes the defaults', () => {
  expect(readTape(TYPED).tape).toEqual({
    header: {
      cart: 'breakout',
      revision: 1,
      looks: 1,
      seed: 0,
      args: [],
      lang: 'fr',
      date: '1993-01-01T12:00:00',
      store: {},
    },
    events: [
      { kind: 'key', time: 450, key: 'é' },
      { kind: 'click', time: 900, x: 12, y: 7, button: 'right' },
      { kind: 'click', time: 950, x: 1, y: 2, button: 'left' },
    ],
    checks: [],
    end: 4000,
  });
});

test('without an end, a tape lasts until its last event', () => {
  expect(readTape(withRows('[7,"key","a"]'))).toMatchObject({ tape: { end: 7 }, hasEnd: false });
});

test.each(
  Object.entries({
    'a BOM': Buffer.from(`\ufeff${TYPED}`),
    'a BOM, in pasted text': `\ufeff${TYPED}`,
    CRLF: TYPED.replaceAll('\n', '\r\n'),
    CR: TYPED.replaceAll('\n', '\r'),
    'blank lines and indents': `\n\n${TYPED.replaceAll('\n', ' \n\t\n  ')}`,
    'no last line feed': TYPED.trim(),
    'UTF-16': Buffer.from(`\ufeff${TYPED}`, 'utf16le'),
    'Latin-1': Buffer.from(TYPED, 'latin1'),
    'a field that we do not know': TYPED.replace('}', ',"author":"me"}'),
  }),
)('%s changes nothing', (_, file) => {
  expect(readTape(file)).toEqual(readTape(TYPED));
});

test.each([
  ['', 'line 1: a tape starts with a header'],
  ['program Hello;', 'line 1: a tape starts with a header'],
  ['[0,"key","a"]', 'line 1: a tape starts with a header'],
  ['{"cart":"breakout"}', 'line 1: a tape starts with a header'],
  ['\n{"co40":1,', 'line 2: this is not valid JSON'],
  ['{"co40":3,"cart":"breakout"}', 'line 1: the tape has format 3'],
  ['{"co40":"1","cart":"breakout"}', '"co40" must be a whole number from 1, not "1"'],
  ['{"co40":1}', 'line 1: the header has no "cart"'],
  [withHeader('"seed":-1'), '"seed" must be a whole number from 0 to 4294967295, not -1'],
  [withHeader('"seed":4294967296'), '"seed" must be'],
  [withHeader('"seed":"7"'), 'not "7"'],
  [withHeader('"args":"/?"'), '"args" must be a list of strings'],
  [withHeader('"args":{}'), '"args" must be a list of strings, not {…}'],
  [withHeader('"args":[1]'), '"args" must be a list of strings'],
  [withHeader('"lang":"de"'), '"lang" must be "fr" or "en"'],
  [withHeader('"date":"1993-02-30"'), '"date" must be'],
  [withHeader('"revision":0'), '"revision" must be'],
  [withHeader('"store":{"a":1}'), '"store" must be'],
  [withRows('[1,"key",a]', '[2,"end"]'), 'line 2: this is not valid JSON'],
  [withRows('[1,"key","a"', '[2,"end"]'), 'line 2: this is not valid JSON'],
  [withRows('[1,"key",a]'), 'line 2: this is not valid JSON'],
  [withRows('[9,"key","a"]', '', '[8,"end"]'), 'line 4: time goes backwards, from 9 ms to 8 ms'],
  [withRows('[1.5,"end"]'), 'line 2: a time is a whole number of milliseconds from 0, not 1.5'],
  [withRows('[-1,"end"]'), 'not -1'],
  [withRows('["1","end"]'), 'not "1"'],
  [withRows(HEADER), 'line 2: an event is written like'],
  [withRows('[1,"jump"]'), 'line 2: unknown event "jump"'],
  [withRows('[1,"key"]'), 'a "key" event is written like'],
  [withRows('[1,"key","\\u001b[2J"]'), 'a "key" event is written like'],
  [withRows('[1,"click",1,"2"]'), 'a "click" event is written like'],
  [withRows('[1,"click",1,2,"back"]'), 'a "click" event is written like'],
  [withRows('[1,"file","a.csv","*"]'), 'a "file" event is written like'],
  [withRows('[1,"check","xyz"]'), 'a "check" event is written like'],
])('%j is refused: %s', (file, message) => {
  const { en, fr } = faultOf(file);
  expect(en).toContain(message);
  expect(fr).toMatch(/^ligne \d+ : /);
});

test.each([
  ['Space', 'no key is named "Space", so it does nothing: write " "'],
  ['Ctrl+left', 'write "ArrowLeft"'],
  ['ENTER', 'write "Enter"'],
])('a key named %s is kept, with a warning', (key, message) => {
  const { tape, warning } = readTape(withRows('[0,"key","Shift+Tab"]', `[1,"key","${key}"]`));
  expect(tape.events[1]).toMatchObject({ key });
  expect(warning?.en).toMatch(/^line 3: /);
  expect(warning?.en).toContain(message);
});

test('an unknown cartridge is told with those that there are', async () => {
  const { header } = readTape('{"co40":1,"cart":"tetris"}').tape;
  await expect(cartridgeFor(header)).rejects.toThrow(
    /line 1: unknown cartridge "tetris".*breakout/,
  );
});

test('a message quotes little of a tape, and nothing that steers a terminal', () => {
  const { en } = faultOf(withRows(JSON.stringify([1, `\x1b[2J\x9b\u202e${'x'.repeat(999)}`])));
  expect(en).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(en.length).toBeLessThan(150);
});

test('a tape cut at any byte of its events loses at most its last line, with a warning', () => {
  const bytes = Buffer.from(
    withRows('[1,"key","é"]', '[2,"key","]"]', '[3,"key","ç"]', '[4,"end"]'),
  );
  const { events } = readTape(bytes).tape;
  for (let length = HEADER.length; length < bytes.length; length++) {
    const lines = bytes.subarray(0, length).toString().split('\n').slice(1).filter(Boolean);
    const whole = lines.filter((line) => line.endsWith('"]') && !line.endsWith(',"]')).length;
    const { tape, warning } = readTape(bytes.subarray(0, length));
    expect(tape.events).toEqual(events.slice(0, whole));
    expect(warning?.en).toBe(
      whole < lines.length
        ? `line ${whole + 2}: the last line is cut short, and was dropped`
        : undefined,
    );
  }
});

test('a long last line cut short is dropped too', () => {
  const { warning } = readTape(withRows(`[1,"file","${'\\"'.repeat(5_000_000)}`));
  expect(warning?.en).toContain('cut short');
});

describe('the limit', () => {
  test('of 24 hours', () => {
    expect(readTape(withRows(`[${MAX_TIME},"end"]`)).tape.end).toBe(MAX_TIME);
    expect(faultOf(withRows(`[${MAX_TIME + 1},"end"]`)).en).toMatch(/line 2: .*24 hours/);
  });

  test('of 32 MiB, in bytes', () => {
    expect(readTape(HEADER.padEnd(MAX_BYTES)).tape.end).toBe(0);
    expect(faultOf(HEADER.padEnd(MAX_BYTES + 1)).en).toContain('32 MiB');
    expect(faultOf(withHeader(`"source":"${'é'.repeat(MAX_BYTES / 2)}"`)).en).toContain('32 MiB');
  });

  test('of a million events, checked before any is read', () => {
    expect(readTape(HEADER + '\n[0,"end"]'.repeat(MAX_EVENTS)).tape.end).toBe(0);
    expect(faultOf(HEADER + '\n?'.repeat(MAX_EVENTS + 1)).en).toMatch(/line 1000002: .*1,000,000/);
  });
});
