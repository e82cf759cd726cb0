// co40 play: starts the run, plays it, then prints the last screen and sets the exit status.

import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { findEntry, unknownCartridge } from '../../catalog.ts';
import { decodeText } from '../../console/text/encodings.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { cpuChosen } from '../../console/clock/cpu.ts';
import type { Locale } from '../../console/text/locale.ts';
import { trimmerOf } from '../../folders/used-files.ts';
import { pictureOf } from '../../render/view.ts';
import { RecordGuard } from '../../playback/record-guard.ts';
import { Run } from '../../playback/run.ts';
import { blankTape } from '../../tape/tape.ts';
import { writeTape } from '../../tape/write.ts';
import { type CartridgeOption, loadCartridgeModule } from '../cartridge-module.ts';
import type { DialectOption } from '../dialect.ts';
import type { EncodingOption } from '../encoding.ts';
import { about, badInput, compileWithWarnings, loadTape, readBytes } from '../files.ts';
import { checkOutput, writeWhole } from '../output.ts';
import { isFolderOrZip, loadWholeProgram } from '../programs.ts';
import { failIfFaulted, startReplay, warnOfDrift } from '../replay.ts';
import { warn } from '../report.ts';
import type { TimeoutOption } from '../watchdog.ts';
import { lastScreen } from './last-screen.ts';
import { paletteFor } from './palette.ts';
import { Session } from './session.ts';
import { stateFolder, StoreFile } from './store-file.ts';
import { languageOf, notKept } from './words.ts';

export interface PlayOptions extends TimeoutOption, EncodingOption, CartridgeOption, DialectOption {
  readonly program?: string;
  readonly record?: string;
  readonly seed?: number;
  readonly lang?: Locale;
  readonly cpu?: string;
}

interface Game {
  readonly cartridge: Cartridge;
  readonly source?: string;
  /** Its arguments, if they are not those after its name. */
  readonly args?: readonly string[];
}

/** The store's entry for how far each board has been played. */
const PROGRESS = 'co40/progress';
/** Its entry for the machine that was last chosen. */
const CPU = 'co40/cpu';

async function isTape(name: string): Promise<boolean> {
  if (findEntry(name)) return false;
  if (await about(name, () => isFolderOrZip(name))) return false;
  if (/\.tape$/i.test(name)) return true;
  return existsSync(name) && /^\s*\{\s*"co40"/.test(decodeText(await readBytes(name, 63)));
}

async function findGame(
  name: string,
  args: readonly string[],
  { program, encoding, dialect }: PlayOptions,
): Promise<Game> {
  const entry = findEntry(name) ?? (existsSync(name) ? undefined : findEntry(name.toLowerCase()));
  if (entry) {
    // Our cartridges' switches start with a slash, so this is an option of ours, mistyped.
    const stray = args.find((arg) => arg.startsWith('--') && arg !== '--help');
    if (stray) throw badInput(`unknown option '${stray}' (co40 play --help lists them)`);
    if (dialect) throw badInput(`${name}: --dialect is for a listing, and this is a cartridge`);
    return { cartridge: await entry.load() };
  }
  if (!existsSync(name) && !/[./\\]/.test(name)) throw unknownCartridge(name);
  const read = await loadWholeProgram(name, program, encoding);
  const listing = dialect ? { ...read, dialect } : read;
  return { cartridge: await compileWithWarnings(listing), source: listing.source };
}

/** The module says which game it is, so the first word may already be one of its arguments. */
async function ownGame(module: string, name: string, args: readonly string[]): Promise<Game> {
  const cartridge = await loadCartridgeModule(module);
  if (name === module || name === cartridge.id) return { cartridge, args };
  if (!findEntry(name)) return { cartridge, args: [name, ...args] };
  throw badInput(`${module}: the cartridge is "${cartridge.id}", not "${name}"`);
}

/** The time on the user's own clock, without its zone. */
function localDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

async function startRun(
  name: string,
  args: string[],
  lang: Locale,
  options: PlayOptions,
): Promise<Run> {
  const { seed, cpu: chosen, cartridge: module } = options;
  if (await isTape(name)) {
    if (args.length > 0) throw badInput(`${name}: a tape has its own arguments, so takes none`);
    if (chosen) throw badInput(`${name}: a tape has its own machine, so takes no --cpu`);
    return startReplay(name, await loadTape(name), { cartridge: module, dialect: options.dialect });
  }
  const game = module === undefined ? findGame(name, args, options) : ownGame(module, name, args);
  const { cartridge, source, args: all = args } = await game;
  if (chosen && !cartridge.cpu)
    throw badInput(`${name}: --cpu is only for Pascal and BASIC listings`);
  const remembered =
    cartridge.cpu && new StoreFile(stateFolder(process.env), cartridge.id).source(CPU);
  const cpu = cpuChosen(chosen ?? remembered, cartridge.cpu);
  const setup = {
    seed: seed ?? randomInt(2 ** 32),
    args: all,
    lang,
    date: localDate(),
    cpu,
    source,
  };
  return Run.live(cartridge, blankTape(cartridge, setup));
}

export async function play(name: string, args: string[], options: PlayOptions): Promise<void> {
  const { record, timeout, encoding, lang: language = languageOf(process.env) } = options;
  const run = await startRun(name, args, language, options);
  if (record !== undefined) await checkOutput(record);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw badInput('co40 play needs a terminal; co40 trace and co40 export work without one');
  }
  const store = new StoreFile(stateFolder(process.env), run.cartridge.id);
  if (options.cpu) store.write(CPU, options.cpu);
  if (run.isLive) run.resume(store.source);
  run.recordGuard = new RecordGuard({
    read: () => store.source(PROGRESS),
    write: (text) => store.write(PROGRESS, text),
  });
  const fitColours = paletteFor(process.env);
  const trim = await trimmerOf(run);
  const keepTape = (): void => {
    if (record !== undefined) writeWhole(record, writeTape(trim() ?? run.tape));
  };

  const session = new Session(run, { language, store, timeout, encoding, fitColours, keepTape });
  const { signal, error } = await session.play();

  if (!signal) process.stdout.write(fitColours(lastScreen(pictureOf(run.machine))));
  if (record !== undefined && run.isFull) {
    warn(`${record}: warning: the recording reached a tape's limits, and stops there`);
  }
  if (store.failure) warn(notKept(store.failure.message)[language]);
  if (!run.isLive) warnOfDrift(name, run);
  if (signal) process.kill(process.pid, signal);
  if (error) await about(record ?? name, () => Promise.reject(error));
  failIfFaulted(run);
}
