// A tape as it leaves the browser: with only the files that its run used.

import { cartridgeFor } from '../../catalog.ts';
import { Run } from '../../playback/run.ts';
import type { Header, Tape } from '../../tape/tape.ts';
import type { Notices } from '../page/notices.ts';

const SLICE = 25;
/** A tape may end in a loop that never waits. One that takes longer to replay leaves whole. */
const PATIENCE = 10_000;

const UNTRIMMED = {
  en: 'This tape could not be replayed to its end here, so it holds all the program’s files, even those that it did not use.',
  fr: 'Cette cassette n’a pas pu être rejouée ici jusqu’au bout : elle contient donc tous les fichiers du programme, même ceux qui n’ont pas servi.',
};

type Teller = Pick<Notices, 'tell'>;

function whole(tape: Tape, notices: Teller): Tape {
  notices.tell(UNTRIMMED, { lasting: true });
  return tape;
}

export async function outgoingTape(run: Run, notices: Teller): Promise<Tape> {
  if (!run.tape.header.files) return run.tape;
  const { trimmerOf } = await import('../../folders/used-files.ts');
  const trim = await trimmerOf(run);
  for (const end = performance.now() + PATIENCE; performance.now() < end;) {
    const deadline = performance.now() + SLICE;
    const tape = trim(() => performance.now() < deadline);
    if (tape) return tape;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return whole(run.tape, notices);
}

/** A stored tape has all its project's files, so that its game can go on. */
export async function outgoingCopy(tape: Tape, notices: Teller): Promise<Tape> {
  if (!tape.header.files) return tape;
  const cartridge = await cartridgeFor(tape.header).catch(() => undefined);
  return cartridge ? outgoingTape(Run.replay(cartridge, tape), notices) : whole(tape, notices);
}

/** A program with only the files that it seems to need. `used` is an outgoing tape's header. */
export async function outgoingProgram(header: Header, used?: Header): Promise<Header> {
  if (!header.files) return header;
  const { withNeededFiles } = await import('../../folders/used-files.ts');
  return withNeededFiles(header, used);
}
