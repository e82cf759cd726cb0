// JavaScript, from a listing to a cartridge. The host's own engine never sees the listing. See
// docs/javascript.md.

import { CO40 } from '../../console/display/text-window.ts';
import { IMAGES } from '../../console/display/pictures/hangman.ts';
import { processOf } from '../../console/process.ts';
import type { Compiler } from '../shared/listing.ts';
import { locate } from '../shared/source-error.ts';
import { Sandbox } from './sandbox.ts';
import { Script } from './script.ts';

/** It keeps nothing from one run for another, and is shared because it is slow to make. */
let loading: Promise<Sandbox> | undefined;

async function sharedSandbox(): Promise<Sandbox> {
  const earlier = await loading?.catch(() => undefined);
  return earlier && !earlier.isBroken ? earlier : (loading = Sandbox.load());
}

export async function loadCompiler(): Promise<Compiler> {
  const sandbox = await sharedSandbox();
  return (listing) => {
    const { name, source } = listing;
    try {
      sandbox.check(source);
    } catch (error) {
      throw locate(error, listing);
    }
    return {
      id: name,
      revision: 1,
      title: { en: name, fr: name },
      summary: { en: 'A script in JavaScript.', fr: 'Un script en JavaScript.' },
      origin: { en: `The listing ${name}`, fr: `Le programme ${name}` },
      switches: [],
      controls: [],
      wholeKeyboard: true,
      images: IMAGES,
      run(console) {
        console.crt.randomize();
        console.crt.textMode(CO40);
        console.crt.cursorOff();
        return processOf(new Script(console, listing, sandbox));
      },
    };
  };
}
