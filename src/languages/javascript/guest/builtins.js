// Makes the language's own objects depend on the machine alone, and pay for their work.

const NativeDate = globalThis.Date;

export const machine = { now: 0, epoch: 0, seed: 0 };

/** The console's generator, from the tape's seed. */
function random() {
  machine.seed = (Math.imul(machine.seed, 134775813) + 1) | 0;
  return (machine.seed >>> 0) / 0x100000000;
}

/** The machine has no time zone, so its local time is UTC. */
function parse(value) {
  const text = String(value).trim();
  if (/^[\d-]+$|(?:Z|GMT|UTC|:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d)$/.test(text))
    return NativeDate.parse(text);
  return NativeDate.parse(text + (/^\d{4}-.*T/.test(text) ? 'Z' : ' GMT'));
}

const now = () => machine.epoch + machine.now;

function MachineDate(...parts) {
  if (!new.target) return new NativeDate(now()).toUTCString();
  const [first = now()] = parts;
  const time =
    parts.length > 1 ? NativeDate.UTC(...parts) : typeof first === 'string' ? parse(first) : +first;
  return Reflect.construct(NativeDate, [time], new.target);
}

function useMachineTime() {
  const { prototype } = NativeDate;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (/^[gs]etUTC/.test(name)) prototype[name.replace('UTC', '')] = prototype[name];
    if (/^to(?:Locale)?(?:Date|Time)?String$/.test(name))
      prototype[name] = prototype['toUTCString'];
  }
  delete prototype.getYear;
  delete prototype.setYear;
  Object.assign(prototype, { constructor: MachineDate, getTimezoneOffset: () => 0 });
  Object.assign(globalThis, {
    Date: Object.assign(MachineDate, { prototype, now, parse, UTC: NativeDate.UTC }),
  });
}

const ARRAY_WORK =
  'concat copyWithin fill flat includes indexOf join lastIndexOf reverse slice sort toReversed toSorted toSpliced with';
const TEXT_WORK =
  'concat includes indexOf lastIndexOf normalize padEnd padStart repeat replace replaceAll slice split substr substring toLowerCase toUpperCase';

const sizeOf = (value) =>
  typeof value === 'string'
    ? value.length >> 3
    : ArrayBuffer.isView(value) || Array.isArray(value)
      ? value.length
      : 0;

/** The interpreter counts calls and turns of loops, so a method that goes through many items loops too. */
function charge(owner, names, share = 3) {
  for (const name of names.split(' ').filter((each) => each in owner)) {
    const method = owner[name];
    const isPart = /^(?:slice|substr|substring)$/.test(name);
    owner[name] = function (...args) {
      const result = Reflect.apply(method, this, args);
      let turns = ((isPart ? 0 : sizeOf(this)) + sizeOf(result)) >> share;
      while (turns > 0) turns--;
      return result;
    };
  }
}

/** Spreading asks for an iterator once, and the interpreter does not count the items that it takes. */
function chargeIteration({ prototype }) {
  const iterate = prototype[Symbol.iterator];
  prototype[Symbol.iterator] = function () {
    let turns = (this.length ?? this.size) >> 1;
    while (turns > 0) turns--;
    return Reflect.apply(iterate, this, []);
  };
}

useMachineTime();
Object.assign(Math, { random });
charge(Array.prototype, ARRAY_WORK);
charge(Array.prototype, 'shift splice unshift', 5);
charge(Object.getPrototypeOf(Int8Array.prototype), ARRAY_WORK);
charge(String.prototype, TEXT_WORK, 1);
charge(Array, 'from', 0);
charge(Object, 'entries keys values', 0);
charge(JSON, 'stringify', 0);
[Array, Object.getPrototypeOf(Int8Array), Map, Set, String].forEach(chargeIteration);
