import { expect, test } from 'vitest';
import { cartridge as pendu } from '../../src/carts/pendu/index.ts';
import { Machine } from '../../src/console/machine.ts';
import { compileListing } from '../../src/languages/index.ts';
import type { ListingError } from '../../src/languages/shared/listing.ts';
import { readListing } from '../../src/languages/source.ts';
import { boot } from '../../src/playback/harness.ts';
import { compared } from '../compare/support.ts';
import { expectReferenceFrames, referenceNames, referenceTape } from '../support/reference.ts';
import { original, told } from './pseudo/support.ts';

const CANVAS = 'const c = document.getElementById("c"), ctx = c.getContext("2d");\n';

const compile = (source: string) => compileListing({ name: 'a.js', source, dialect: 'javascript' });
const keys = (...names: string[]) =>
  names.map((key, at) => ({ kind: 'key' as const, key, time: 100 * (at + 1) }));

async function played(
  source: string,
  events: ConstructorParameters<typeof Machine>[2] = [],
  until = 1000,
) {
  const machine = new Machine(await compile(source), { seed: 7 }, events);
  machine.advance(until);
  return machine;
}

test('Pendu’s script gives the reference frames, and agrees with its port', async (context) => {
  const listing = readListing('pendu.txt', original('pendu.txt', context));
  const script = await compileListing(listing);
  for (const name of referenceNames('cases', 'pendu')) {
    expectReferenceFrames(script, name);
    expect(compared(script, pendu, referenceTape(name)).difference).toBeUndefined();
  }
  const source = listing.source.replace('H-30', 'H-60');
  const [name] = referenceNames('cases', 'pendu');
  const { difference } = compared(
    await compileListing({ ...listing, source }),
    pendu,
    referenceTape(name),
  );
  expect(source.split('\n')[difference!.line - 1]).toContain('H-60');
});

test('today’s JavaScript runs, with time and chance from the machine', async () => {
  const source = `class Die { #faces = 1000; roll = () => Math.floor(Math.random() * this.#faces); }
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    (async () => {
      await pause(250);
      const now = new Date();
      console.log(\`\${now.getFullYear()} \${now.getHours()}\`, performance.now(), [new Die().roll()]);
      console.log(now - new Date(1993, 0, 1, 12), now - new Date("1993-01-01T12:00:00"));
    })();`;
  const game = boot(await compile(source), { seed: 7 });
  game.advance(300);
  const dice = new Machine(pendu, { seed: 7 }).crt;
  dice.randomize();
  expect(game.text).toBe(`1993 12 250 [${dice.random(1000)}]\n250 250`);
});

test('keys, clicks and shapes reach the canvas', async () => {
  const machine = await played(
    `${CANVAS}document.onkeydown = (e) => { ctx.fillStyle = "teal"; ctx.fillText(e.key + e.keyCode, 1, 2); };
    c.addEventListener("click", (e) => {
      ctx.beginPath(); ctx.arc(e.offsetX, e.offsetY, 5, 0, 2 * Math.PI); ctx.fill();
      ctx.beginPath(); ctx.lineWidth = 2; ctx.moveTo(10, 10); ctx.lineTo(10, 30); ctx.stroke();
    });`,
    [...keys('a'), { kind: 'click', time: 200, x: 20, y: 30, button: 'left' }],
  );
  expect(machine.canvas.calls).toEqual([
    ['text', 1, 2, 'a65', '#008080', 10, 'left'],
    ['rect', 15, 25, 10, 10, 5, '#008080'],
    ['rect', 9, 9, 2, 22, 0, '#000000'],
  ]);
});

test('a snapshot at any wait resumes the same, while other runs share the interpreter', async () => {
  const script = await compile(`let n = 0;
    onkeydown = () => { n += Math.random(); alert(n); console.log(n); };
    setInterval(() => console.log(++n), 170);`);
  const tape = keys('a', 'Enter', 'b', 'c', 'Enter');
  const [whole, copies] = [new Machine(script, {}, tape), [] as Machine[]];
  while (whole.step(600) !== 'waiting') {
    copies.push(new Machine(script, {}, tape));
    copies.at(-1)!.restore(whole.snapshot());
    copies[0].step(whole.clock.now);
  }
  expect(copies.length).toBeGreaterThan(5);
  for (const copy of copies) {
    copy.advance(600);
    expect(copy.screen.cells).toEqual(whole.screen.cells);
  }
});

test.each([
  ['\nfetch("data.txt")', /^2:\d+ fetch is not available/],
  ['window.localStorage.x', /^1:\d+ localStorage is not available/],
  ['document.cookie', /document\.cookie is not available/],
  [`${CANVAS}ctx.rotate(1)`, /^2:\d+ ctx\.rotate is not available/],
  [`${CANVAS}c.onmousemove = () => {}`, /onmousemove is not available/],
  [`${CANVAS}document.getElementById("score")`, /getElementById\("score"\) is not available/],
  [`${CANVAS}ctx.fillStyle = "rouge";\nctx.fillRect(0, 0, 1, 1)`, /^3:1 "rouge" is not a colour/],
  ['alert.constructor("return process")()', /process is not available/],
  ['\n\nscroe++', /^3:\d+ "scroe" is not defined/],
  ['onload = async () => {\n await 1;\n null.x }', /^3:\d+ null has no property "x"/],
  [
    '\nfunction f() {\n  try { for (;;); } catch { f(); }\n}\nf()',
    /more than the limit of 10000000 steps/,
  ],
  [
    'const f = () => { Promise.resolve().then(f); for (;;); }; Promise.resolve().then(f)',
    /limit of 10000000 steps/,
  ],
  ['const a = []; while (!a.includes(1)) a.push(0)', /more than the limit of 10000000 steps/],
  ['const a = Array(1e5).fill(0); for (;;) [...a]', /more than the limit of 10000000 steps/],
  ['/(a+)+b/.test("a".repeat(60))', /more than the limit of 10000000 steps/],
  ['const f = (n) => [n].map(f); f(0)', /go too deep/],
  ['function f() { f(); } f()', /go too deep/],
  ['const a = []; for (;;) a.push(new ArrayBuffer(1e5))', /out of memory/],
  ['const a = []; for (;;) a.push({ a })', /out of memory/],
  ['Array.prototype.toJSON = () => 1', /changed built-in objects/],
  ['throw "oups"', /throw: oups/],
])('%s is stopped', async (source, message) => {
  expect(told((await played(source)).fault as ListingError)).toMatch(message);
});

test('a syntax error is found before the run', async () => {
  await expect(compile('var a = 1;\nif (a {')).rejects.toThrow(/^a\.js:2:\d+: expected "\)"/);
});

test('an endless loop of alerts shows them', async () => {
  expect((await played('for (let n = 1; ; n++) alert(n)', keys('Enter'))).alertMessage).toBe('2');
});

test('recursion goes 500 calls deep', async () => {
  expect(boot(await compile('const f = (n) => n && 1 + f(n - 1); console.log(f(500))')).text).toBe(
    '500',
  );
});
