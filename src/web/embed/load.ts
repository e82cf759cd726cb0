// From a screen's options to its run. The catalogue is not imported, so none of our games is.

import type { Cartridge } from '../../console/cartridge.ts';
import { InputError, type Locale, type Localized } from '../../console/text/locale.ts';
import { givenProject } from '../../languages/given-project.ts';
import { compileListing } from '../../languages/index.ts';
import { Run } from '../../playback/run.ts';
import { quote } from '../../tape/faults.ts';
import { readTape } from '../../tape/read.ts';
import type { Header } from '../../tape/tape.ts';
import { givenCartridgeFor, projectOn, revisionFor } from '../../tape-cartridge.ts';
import { freshTape, onMachine } from '../fresh-tape.ts';
import { type Download, download } from './download.ts';
import type { ScreenOptions } from './options.ts';

export interface Loaded {
  /** Each call makes a new game, or a new replay. */
  start(): Run;
  readonly at?: number;
  /** What is doubtful in the tape's text. */
  readonly warning?: Localized;
}

const NOTHING = {
  en: 'There is nothing to show: give a listing, a tape or a cartridge.',
  fr: 'Il n’y a rien à montrer : donnez un programme, une cassette ou une cartouche.',
};
const TOO_MUCH = {
  en: 'A screen shows one program and one tape at most, and this one was given two.',
  fr: 'Un écran montre au plus un programme et une cassette, et celui-ci en a reçu deux.',
};

function theOnly<Each>(...given: (Each | undefined)[]): Each | undefined {
  const [first, second] = given.filter((each) => each !== undefined);
  if (second !== undefined) throw new InputError(TOO_MUCH);
  return first;
}

async function carriedBy(header: Header): Promise<Cartridge> {
  const { cart, revision } = header;
  const project = projectOn(header);
  if (project) return revisionFor(header, await compileListing(project, { revision }));
  throw new InputError({
    en: `This tape does not carry its program, ${quote(cart)}: give its listing or its cartridge too.`,
    fr: `Cette cassette ne contient pas son programme, ${quote(cart)} : donnez aussi son texte ou sa cartouche.`,
  });
}

export async function load(options: ScreenOptions, lang: Locale): Promise<Loaded> {
  const { src, cartridge: given, args } = options;
  const fetched = src === undefined ? {} : await download(src);
  const written: Download =
    typeof options.tape === 'string' ? readTape(options.tape) : { tape: options.tape };
  const tape = theOnly(written.tape, fetched.tape);
  const listing = theOnly(options.listing && givenProject(options.listing), fetched.listing);
  // A tape without a source says what dialect to read the listing in.
  const stated = tape?.header.source === undefined ? tape?.header.dialect : undefined;
  const dialect = stated ?? listing?.dialect;
  const own = theOnly(given, listing && (await compileListing({ ...listing, dialect })));
  if (!tape) {
    if (!own) throw new InputError(NOTHING);
    const blank = () => onMachine(freshTape(own, lang, args, listing?.source), own, undefined);
    return { start: () => Run.live(own, blank()) };
  }

  const { header } = tape;
  const cartridge = given ? givenCartridgeFor(header, given) : (own ?? (await carriedBy(header)));
  if (!fetched.isToPlay) {
    const warning = written.warning ?? fetched.warning;
    return { start: () => Run.replay(cartridge, tape), at: fetched.at, warning };
  }
  return {
    start() {
      const { seed, date } = freshTape(cartridge, lang, [], header.source).header;
      const fresh = { ...header, seed, date, lang, args: args ?? header.args };
      return Run.live(cartridge, { header: fresh, events: [], checks: [], end: 0 });
    },
  };
}
