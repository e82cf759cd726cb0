import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../src/web/player/speaker.ts';
import { machineFor } from '../languages/pascal/support.ts';

/** An AudioParam's timeline, with times in milliseconds. */
class Timeline {
  points: [ms: number, value: number][] = [];
  calls = 0;

  setValueAtTime(value: number, time: number) {
    this.calls++;
    this.points.push([Math.round(time * 1000), value]);
  }

  cancelScheduledValues(time: number) {
    this.points = this.points.filter(([ms]) => ms < Math.round(time * 1000));
  }
}

let now: number;
let speaker: Speaker;
let frequency: Timeline;
let gain: Timeline;
const audio = { state: 'running', resume: vi.fn<() => Promise<void>>() };

beforeEach(() => {
  [now, speaker, frequency, gain] = [1000, new Speaker(), new Timeline(), new Timeline()];
  audio.state = 'running';
  audio.resume.mockReset().mockResolvedValue();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  Object.defineProperty(audio, 'currentTime', { get: () => now / 1000, configurable: true });
  const node = { frequency, gain, connect: () => node, start() {} };
  const classes = { AudioContext: audio, OscillatorNode: node, GainNode: node };
  for (const [name, instance] of Object.entries(classes)) {
    vi.stubGlobal(name, function () {
      return instance;
    });
  }
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Ends the step, and gives each change of tone with its time. All sound comes 40 ms late. */
async function heard() {
  await Promise.resolve();
  const tones = new Map(frequency.points);
  return gain.points.map(([ms, volume]) => `${ms - 40}:${volume && tones.get(ms)}`).join(' ');
}

test('SIREN.PAS gives the browser one change for each step', async () => {
  const machine = machineFor(readFileSync('tests/faults/SIREN.PAS', 'latin1'));
  let sounds = 0;
  machine.events.on('sound', (hertz) => (sounds++, speaker.play(hertz, 1000)));
  expect(machine.step(0)).toBe('busy');
  expect(await heard()).toBe(`1000:${machine.crt.tone}`);
  expect(sounds).toBeGreaterThan(1000);
  expect([frequency.calls, gain.calls]).toEqual([1, 1]);
});

test('notes made in one step keep their rhythm, down to a millisecond', async () => {
  for (const [index, tone] of [440, 0, 660, 0].entries()) speaker.play(tone, 990.5 + index);
  expect(await heard()).toBe('990:440 991:0 992:660 993:0');
});

test('foreseen notes are planned at once, and given up at a pause', async () => {
  speaker.play(440, 1000);
  speaker.foresee([
    [0, 1100],
    [660, 1150],
  ]);
  expect(await heard()).toBe('1000:440 1100:0 1150:660');
  speaker.play(0, (now = 1100));
  speaker.foresee([[660, 1150]]);
  expect(await heard()).toBe('1000:440 1100:0 1150:660');
  now = 1120;
  speaker.foresee([]);
  expect(await heard()).toBe('1000:440 1100:0 1120:0');
});

test('of the notes that are overdue, only the last is played', async () => {
  for (let ms = 800; ms < 950; ms++) speaker.play(ms, ms);
  speaker.play(0, 1000);
  expect(await heard()).toBe('960:949 1000:0');
});

test('bells without end are one bell', async () => {
  for (let count = 0; count < 1000; count++) speaker.ring();
  expect(await heard()).toBe('1000:800 1120:0');
  now += 50;
  speaker.ring();
  expect(await heard()).toBe('1000:800 1050:800 1170:0');
});

test('the end of a bell does not bring back a tone that has been stopped', async () => {
  speaker.play(440, 990);
  speaker.ring();
  expect(await heard()).toBe('990:440 1000:800 1120:440');
  speaker.play(0, (now += 20));
  expect(await heard()).toBe('990:440 1000:800 1020:0');
});

test('nothing piles up while the browser holds sound back', async () => {
  audio.state = 'suspended';
  for (let step = 1; step <= 100; step++) {
    speaker.play(400 + step, ++now);
    await heard();
  }
  expect(await heard()).toBe('1100:500');
});

test.each(['suspended', 'interrupted'])('audio that is %s is resumed', async (state) => {
  speaker.play(440);
  await heard();
  expect(audio.resume).not.toHaveBeenCalled();

  audio.state = state;
  audio.resume.mockRejectedValueOnce(new Error('the call goes on'));
  speaker.play(660);
  await heard();
  expect(audio.resume).toHaveBeenCalledTimes(1);
  speaker.play(660);
  expect(audio.resume).toHaveBeenCalledTimes(2);
});
