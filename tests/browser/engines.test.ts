// A tape made in one engine must replay in any other, so the built library runs here in four.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { CATALOG } from '../../src/carts/index.ts';
import type * as library from '../../src/index.ts';
import { findChromium, launchChromium } from '../support/chromium.ts';
import { serveExpression } from '../support/expression.ts';
import { evaluateInFirefox, FIREFOX } from '../support/firefox.ts';
import { referenceNames } from '../support/reference.ts';
import { evaluateInWebKit, WEBKIT } from '../support/webkit.ts';

interface Case {
  name: string;
  tape: string;
  /** A listing's bytes, in base 64. */
  listing?: string;
}

/** This function's own text is what the browsers run. */
async function playAll(co40: typeof library, cases: Case[]) {
  const results: Record<string, { sums: string[]; fault: string }> = {};
  for (const { name, tape: text, listing } of cases) {
    const { tape } = co40.readTape(text);
    const bytes = Uint8Array.from(atob(listing ?? ''), (byte) => byte.charCodeAt(0));
    const cartridge = await (listing
      ? co40.compileListing(co40.readListing(tape.header.cart, bytes))
      : co40.loadCartridge(tape));
    const machine = new co40.Machine(cartridge, tape.header, tape.events);
    machine.advance(tape.end);
    const sums = co40.seal(cartridge, tape).checks.map(({ time, sum }) => `${time}:${sum}`);
    results[name] = { sums, fault: machine.fault?.message ?? '' };
  }
  return results;
}

function reference(name: string): Case {
  const path = `tests/reference/${name}`;
  const listing = name.startsWith('turbo') ? readFileSync(`${path}.PAS`, 'base64') : undefined;
  return { name, tape: readFileSync(`${path}.tape`, 'utf8'), listing };
}

const program = (name: string, source: string): Case => ({
  name,
  tape: `{"co40":1,"cart":"${name}"}\n[60000,"end"]`,
  listing: btoa(source),
});

// Each shows how deep it got, which must not depend on the engine's own stack.
const RECURSIONS = [
  program(
    'PLAIN.PAS',
    'function F(n: LongInt): LongInt; begin MemW[$B800:0] := n; F := F(n + 1) + 1 end; begin F(0) end.',
  ),
  program(
    'WAITS.PAS',
    'uses Crt; procedure P(n: LongInt); begin MemW[$B800:0] := n; if n < 0 then Delay(1); P(n + 1) end; begin P(0) end.',
  ),
];

// The last bit of any result changes what these show.
const MATHS = [
  ...['CUBES.PAS', 'CHAOS.PAS'].map((name) =>
    program(name, readFileSync(`tests/faults/${name}`, 'latin1')),
  ),
  program(
    'BITS.PAS',
    `{$N+} var X: Double; I: Integer; Sum: LongInt;
    procedure Add(Y: Double); var Low: LongInt absolute Y; begin Sum := Sum * 31 + Low end;
    begin
      for I := 1 to 20000 do begin
        X := I; X := X / 37;
        Add(Sin(X)); Add(Cos(X * X * X)); Add(ArcTan(X / 99)); Add(Exp(X - 270));
        Add(Ln(X)); Add(Sqrt(X))
      end;
      Write(Sum)
    end.`,
  ),
  program(
    'puissances.pseudo',
    `s est un nombre
    pour i de 1 a 20000
      s vaut (s * 31 + (1 + i / 777) ^ (i % 9 + 0.3) * 1000 + sinus(i / 7) + cosinus(i / 3)) % 1000
    fin pour
    affiche s`,
  ),
];

async function evaluateInChromium(expression: string) {
  const { url, result } = await serveExpression(expression);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
  return result;
}

const ENGINES = [
  { name: 'Chromium', path: findChromium(), evaluate: evaluateInChromium, setting: 'CO40_BROWSER' },
  { name: 'Firefox', path: FIREFOX, evaluate: evaluateInFirefox, setting: 'CO40_FIREFOX' },
  { name: 'WebKit', path: WEBKIT, evaluate: evaluateInWebKit, setting: 'CO40_WEBKIT' },
];

let cases: Case[];
let inNode: Awaited<ReturnType<typeof playAll>>;

beforeAll(async () => {
  const demos = CATALOG.filter(({ demo }) => demo).map(async ({ label, demo }) => ({
    name: label.id,
    tape: await demo!(),
  }));
  const references = [...referenceNames('cases'), ...referenceNames('turbo')].map(reference);
  cases = [...references, ...(await Promise.all(demos)), ...RECURSIONS, ...MATHS];
  inNode = await playAll(await import(resolve('dist/lib/index.js')), cases);
});

test('in Node, each case has checksums and ends as it should', () => {
  expect(Object.values(inNode).filter(({ sums }) => sums.length > 0)).toHaveLength(cases.length);
  for (const { name } of RECURSIONS) expect(inNode[name].fault).toMatch(/\b202\b/);
  for (const { name } of MATHS) expect(inNode[name].fault).toBe('');
});

describe.for(ENGINES)('in $name', { timeout: 300_000 }, ({ name, path, evaluate, setting }) => {
  beforeEach(({ skip }) => {
    if (path) return;
    const absent = `${name} was not found: see ${setting} in docs/hosting.md.`;
    if (process.env.CI) throw new Error(absent);
    console.warn(`Skipped. ${absent}`);
    skip();
  });

  test('the reference tapes, the demos, recursions and maths give Node’s checksums', async () => {
    const call = `(${playAll.toString()})(await import('/lib/index.js'), ${JSON.stringify(cases)})`;
    expect(await evaluate(call)).toEqual(inNode);
  });

  test('the site plays a game', async () => {
    async function watchTheBall() {
      const frame = document.body.appendChild(document.createElement('iframe'));
      Object.assign(frame, { width: 1024, height: 600, src: '/site/#/play/breakout' });
      // The game waits on this screen, so even a browser that paints seldom must show it.
      for (;;) {
        await new Promise(requestAnimationFrame);
        // Under its sign, Breakout waits for the player.
        frame.contentDocument
          ?.querySelector('.co40-bezel:has(strong) .co40-typing')
          ?.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
        const text = frame.contentDocument?.querySelector('.xterm-rows')?.textContent;
        if (text?.match(/Balle\sperdu/)) return text;
      }
    }
    expect(await evaluate(`(${watchTheBall.toString()})()`)).toMatch(/Pointage.*Balle\sperdu/);
  });
});
