// Listeners and timers.

import { machine } from './builtins.js';
import { refuse } from './output.js';

const TYPES =
  'load DOMContentLoaded error keydown keypress keyup mousedown mouseup click contextmenu'.split(
    ' ',
  );
const NEVER_SENT =
  'mousemove mouseover mouseout dblclick wheel touchstart touchend pointerdown'.split(' ');

const listeners = new WeakMap();
const timers = new Map();
let lastTimer = 0;
const failures = [];

/** What an `async` handler threw, which no caller is there to catch. */
export function rethrowFailure() {
  if (failures.length > 0) throw failures[0];
}

function call(handler, target, args) {
  const result = Reflect.apply(handler, target, args);
  if (result instanceof Promise) result.catch((error) => failures.push(error));
}

/** Gives an object `addEventListener` and the `on…` properties. */
export function listening(target) {
  const byType = new Map(TYPES.map((type) => [type, new Set()]));
  const handlers = (type) => byType.get(type) ?? refuse(`addEventListener("${type}")`);
  listeners.set(target, byType);
  for (const type of TYPES) target[`on${type}`] = null;
  for (const type of NEVER_SENT)
    Object.defineProperty(target, `on${type}`, {
      configurable: true,
      set() {
        refuse(`on${type}`);
      },
    });
  return Object.assign(target, {
    addEventListener: (type, handler) => void handlers(type).add(handler),
    removeEventListener: (type, handler) => void handlers(type).delete(handler),
  });
}

function handlersOf(target, type) {
  return [target[`on${type}`], ...listeners.get(target).get(type)].filter(
    (each) => typeof each === 'function',
  );
}

export function isHeard(targets, types) {
  return targets.some((target) => types.some((type) => handlersOf(target, type).length > 0));
}

/** The event rises through the targets, from the first. */
export function fire(targets, type, details) {
  let isStopped = false;
  const stopPropagation = () => void (isStopped = true);
  const event = {
    type,
    target: targets[0],
    timeStamp: machine.now,
    preventDefault() {},
    stopPropagation,
    ...details,
  };
  for (const target of targets) {
    if (isStopped) return;
    for (const handler of handlersOf(target, type)) call(handler, target, [event]);
  }
}

export function schedule(handler, delay, { repeats = false, args = [] } = {}) {
  if (typeof handler !== 'function') refuse('setTimeout("…")');
  timers.set(++lastTimer, { handler, args, delay, repeats, due: machine.now + delay });
  return lastTimer;
}

export const cancel = (id) => void timers.delete(id);

export function nextDue() {
  let due = Infinity;
  for (const timer of timers.values()) due = Math.min(due, timer.due);
  return due;
}

export function runTimers() {
  const ready = [...timers].filter(([, { due }]) => due <= machine.now);
  for (const [id, timer] of ready.sort(([, a], [, b]) => a.due - b.due)) {
    if (!timers.has(id)) continue;
    if (timer.repeats) timer.due = machine.now + timer.delay;
    else timers.delete(id);
    call(timer.handler, globalThis, timer.args);
  }
}
