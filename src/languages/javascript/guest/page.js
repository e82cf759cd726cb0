// The page that a script sees: one canvas, images, keys, clicks, timers and alerts.

import { machine } from './builtins.js';
import { context, resetContext } from './context.js';
import {
  cancel,
  fire,
  isHeard,
  listening,
  nextDue,
  rethrowFailure,
  runTimers,
  schedule,
} from './events.js';
import { collect, refuse, send, strict } from './output.js';

const { parse } = JSON;
const FRAME = 1000 / 60;
/** How long a key stays down. */
const TAP = 100;

const REFUSED =
  `prompt confirm fetch XMLHttpRequest WebSocket Worker Audio AudioContext localStorage
  sessionStorage indexedDB navigator location open crypto Intl require process`.split(/\s+/);

const size = { width: 300, height: 150 };
const strictContext = strict('ctx', context);

function resize(change) {
  Object.assign(size, change);
  resetContext();
  send('resize', [size.width, size.height]);
}

const canvas = listening(
  strict('canvas', {
    style: {},
    offsetLeft: 0,
    offsetTop: 0,
    get width() {
      return size.width;
    },
    set width(width) {
      resize({ width: width | 0 });
    },
    get height() {
      return size.height;
    },
    set height(height) {
      resize({ height: height | 0 });
    },
    getContext: (kind) => (kind === '2d' ? strictContext : refuse(`getContext("${kind}")`)),
    getBoundingClientRect: () => ({
      x: 0,
      y: 0,
      left: 0,
      top: 0,
      right: size.width,
      bottom: size.height,
      ...size,
    }),
    setAttribute(name, value) {
      if (name === 'width' || name === 'height') canvas[name] = value;
    },
    focus() {},
  }),
);
context.canvas = canvas;

class Image {
  #source = '';
  complete = false;

  constructor() {
    listening(this);
  }

  get src() {
    return this.#source;
  }

  set src(source) {
    this.#source = String(source);
    schedule(() => {
      this.complete = true;
      fire([this], 'load');
    }, 0);
  }
}

let canvasName;

/** The page's only element is the canvas, under the first name that the script gives it. */
function find(method, name) {
  const bare = String(name).replace('#', '');
  if (bare !== 'canvas') canvasName ??= bare;
  return bare === 'canvas' || bare === canvasName
    ? canvas
    : refuse(`document.${method}("${name}")`);
}

const body = listening(strict('document.body', { style: {}, appendChild: (child) => child }));

const document = listening(
  strict('document', {
    body,
    getElementById: (id) => find('getElementById', id),
    querySelector: (selector) => find('querySelector', selector),
    createElement: (tag) =>
      tag === 'canvas'
        ? canvas
        : tag === 'img'
          ? new Image()
          : refuse(`document.createElement("${tag}")`),
  }),
);

const textOf = (value) =>
  Array.isArray(value) || value?.constructor === Object ? JSON.stringify(value) : String(value);
const log = (...values) => send('log', [], values.map(textOf).join(' '));

const timer =
  (repeats) =>
  (handler, delay, ...args) =>
    schedule(handler, Math.max(1, delay | 0), { repeats, args });

function requestAnimationFrame(handler) {
  const due = Math.ceil((Math.floor(machine.now / FRAME + 0.01) + 1) * FRAME);
  return schedule(() => handler(machine.now), due - machine.now);
}

const window = Object.assign(listening(globalThis), {
  window: globalThis,
  self: globalThis,
  document,
  Image,
  alert: (message = '') => send('alert', [], String(message)),
  console: strict('console', { log, info: log, warn: log, error: log }),
  performance: strict('performance', { now: () => machine.now }),
  setTimeout: timer(false),
  setInterval: timer(true),
  requestAnimationFrame,
  clearTimeout: cancel,
  clearInterval: cancel,
  cancelAnimationFrame: cancel,
});

for (const name of REFUSED) {
  // A script may still take one of these names for a variable of its own.
  const set = (value) => Object.defineProperty(window, name, { value, writable: true });
  Object.defineProperty(window, name, { configurable: true, get: () => refuse(name), set });
}

const TARGETS = [canvas, body, document, window];
const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
const CLICK_EVENTS = ['mousedown', 'mouseup', 'click', 'contextmenu'];
const releases = new Map();

const HANDLERS = {
  start({ seed, date }) {
    Object.assign(machine, { seed, epoch: globalThis.Date.UTC(...date) });
  },
  load() {
    fire([document, window], 'DOMContentLoaded');
    fire([window], 'load');
  },
  timers: runTimers,
  key({ details }) {
    fire(TARGETS, 'keydown', details);
    const code =
      details.key === 'Enter' ? 13 : details.key.length === 1 && details.key.charCodeAt(0);
    if (code) fire(TARGETS, 'keypress', { ...details, charCode: code, keyCode: code, which: code });
    if (!isHeard(TARGETS, ['keyup'])) return;
    cancel(releases.get(details.key));
    releases.set(
      details.key,
      schedule(() => fire(TARGETS, 'keyup', details), TAP),
    );
  },
  click({ details }) {
    for (const type of ['mousedown', 'mouseup', details.button === 2 ? 'contextmenu' : 'click'])
      fire(TARGETS, type, details);
  },
};

export function handle(text) {
  const event = parse(text);
  machine.now = event.now;
  HANDLERS[event.kind](event);
}

export const settle = rethrowFailure;

export function report() {
  return collect({
    due: nextDue(),
    wantsKeys: isHeard(TARGETS, KEY_EVENTS),
    wantsClicks: isHeard(TARGETS, CLICK_EVENTS),
  });
}
