// Handles files that are dropped, picked or pasted on the compare view. The content decides which
// port a file belongs to. A refused file changes nothing.

import { cartridgeFor, EXAMPLES, projectOn } from '../../catalog.ts';
import { transcriptionOf } from '../../cartridge-sources.ts';
import { MAX_SOURCE_BYTES } from '../../languages/shared/listing.ts';
import { languageOf, readSource } from '../../languages/source.ts';
import { readTape } from '../../tape/read.ts';
import { MAX_BYTES, type Tape } from '../../tape/tape.ts';
import { openFile } from '../open-file.ts';
import { bytesOf, CLIPBOARD } from '../page/files.ts';
import type { Services } from '../services.ts';
import { adoptFile, type Brought, type OpenComparison, portOf } from './adoption.ts';

/** A recording of the listing itself is as good as one of its port. */
function portOfTape({ originals }: Services, { header }: Tape): string | undefined {
  const [{ cart }, project] = [header, projectOn(header)];
  const given = [...originals].find(([id, { name }]) => cart === (project ? name : id));
  if (given) return given[0];
  if (project) return portOf(project);
  return transcriptionOf(cart) ? cart : EXAMPLES.find(({ file }) => file === cart)?.label.id;
}

async function takeTape(services: Services, file: File, open?: OpenComparison): Promise<boolean> {
  const { tape: brought, warning } = readTape(await bytesOf(file, MAX_BYTES));
  const id = portOfTape(services, brought);
  if (id === undefined) return false;
  const noProject = { source: undefined, dialect: undefined, files: undefined, project: undefined };
  const tape = { ...brought, header: { ...brought.header, ...noProject, cart: id } };
  await cartridgeFor(tape.header, services.catalog);
  if (open?.id === id) open.useTape(file.name, tape);
  else {
    const recording = await services.library.add(tape, file.name);
    services.router.go({ view: 'compare', name: id, recording });
  }
  if (warning) services.notices.tell(warning, { lasting: true });
  return true;
}

/** It may be a program to play, or a pupil's own version of the game. */
function askAbout(services: Services, file: File, brought: Brought, open?: OpenComparison): void {
  const { notices } = services;
  const { name } = brought;
  const fail = (error: unknown): void => notices.fail(error);
  notices.tell(
    {
      en: `${name} does not look like this game’s original: few of its routines are the port’s.`,
      fr: `${name} ne ressemble pas à l’original de ce jeu : peu de ses routines sont celles du portage.`,
    },
    {
      lasting: true,
      actions: [
        {
          words: { en: 'Play it', fr: 'Y jouer' },
          act: () => openFile(services, undefined, file).catch(fail),
        },
        {
          words: { en: 'Compare it anyway', fr: 'Comparer quand même' },
          act: () => adoptFile(services, brought, open).catch(fail),
        },
      ],
    },
  );
}

async function takeListing(
  services: Services,
  file: File,
  open?: OpenComparison,
): Promise<boolean> {
  const bytes = await bytesOf(file, MAX_SOURCE_BYTES);
  const { listing: brought } = readSource(file.name, bytes);
  const [port, language] = [portOf(brought), languageOf(brought)];
  const id = port ?? open?.id;
  if (id === undefined || !language) return false;
  const name =
    file.name === CLIPBOARD ? `${id}.${language.extensions[0].toLowerCase()}` : file.name;
  if (port === undefined) askAbout(services, file, { id, name, bytes }, open);
  else await adoptFile(services, { id, name, bytes }, open);
  return true;
}

export async function takeFile(
  services: Services,
  file: File,
  isTape: boolean,
  open?: OpenComparison,
): Promise<boolean> {
  if (isTape) return takeTape(services, file, open);
  return takeListing(services, file, open);
}
