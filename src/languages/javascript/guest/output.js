// The files of this folder run inside the interpreter, before the listing. They call nothing
// outside it: what a script draws is queued here, and the console collects it after each event.

const { stringify } = JSON;
const MAX_OUTPUT = 20_000;

let output = [];

/** Queues a call, with the line of the listing that made it. */
export function send(...call) {
  if (output.length >= MAX_OUTPUT) throw new RangeError(`co40 calls ${MAX_OUTPUT}`);
  output[output.length] = [Number(/listing:(\d+)/.exec(new Error().stack)?.[1] ?? 0), call];
}

export function collect(state) {
  const calls = output;
  output = [];
  return stringify({ ...state, calls });
}

export function refuse(name) {
  throw new TypeError(`co40 refuses ${name}`);
}

/** An object whose missing members are refused by name, instead of being undefined. */
export function strict(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      const isProbe = typeof key === 'symbol' || key === 'then' || key === 'toJSON';
      return key in target || isProbe
        ? Reflect.get(target, key, receiver)
        : refuse(`${name}.${key}`);
    },
  });
}
