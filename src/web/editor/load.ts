// Finds the project that one of the editor's addresses names.

import { projectOn } from '../../catalog.ts';
import { UNLIMITED } from '../../console/clock/cpu.ts';
import { InputError, printable } from '../../console/text/locale.ts';
import { checkProject } from '../../languages/project-limits.ts';
import { findLanguage, LANGUAGES } from '../../languages/registry.ts';
import type { Language } from '../../languages/shared/language.ts';
import type { Project } from '../../languages/shared/listing.ts';
import { packTape, unpackTape } from '../../tape/link.ts';
import type { Tape } from '../../tape/tape.ts';
import { findProject } from '../game/load.ts';
import type { Route } from '../routes.ts';
import type { Services } from '../services.ts';
import { freeName, isExample } from '../storage/names.ts';
import { gameOf, hasSameFiles, idOf, ownerOfProject } from '../storage/projects.ts';
import type { DraftSetup } from './draft.ts';

export interface Opening extends DraftSetup {
  /** The address that opens it again. */
  readonly route: Route;
  /** The run to show beside it. */
  readonly run?: { readonly tape: Tape; readonly time: number; readonly isLive: boolean };
}

const NO_PROGRAM = {
  en: 'This link holds a game of one of the cartridges, and no program to edit.',
  fr: 'Ce lien contient une partie d’une des cartouches, et aucun programme à modifier.',
};

export function languageNamed(id: string | undefined): Language {
  const language = findLanguage(id);
  if (language) return language;
  const [name, known] = [
    printable(id ?? '').slice(0, 40),
    LANGUAGES.map((each) => each.id).join(', '),
  ];
  throw new InputError({
    en: `The editor does not know the language "${name}". It knows ${known}.`,
    fr: `L’éditeur ne connaît pas le langage « ${name} ». Il connaît ${known}.`,
  });
}

function newProject(id: string, kept: readonly Project[]): Project {
  const { template, extensions, programName } = id ? languageNamed(id) : LANGUAGES[0];
  const name = freeName(`${programName?.(template) ?? 'programme'}.${extensions[0]}`, kept);
  return { name, source: template, dialect: id || LANGUAGES[0].id };
}

/** Only the very files of one's own project open as that project. Any others are a guest's. */
async function fromTape({ listings }: Services, route: Route): Promise<Opening> {
  const { handover, at } = route;
  const tape = handover?.tape ?? unpackTape(route.name);
  const project = projectOn(tape.header);
  if (!project) throw new InputError(NO_PROGRAM);
  checkProject(project);
  const [id, kept] = [idOf(project), await listings.inMenu()];
  const hasRun = handover !== undefined || tape.events.length > 0 || tape.end > 0;
  const run = hasRun ? { tape, time: at ?? 0, isLive: handover?.isLive ?? false } : undefined;
  const stored = kept.find((own) => idOf(own) === id && hasSameFiles(own, project));
  if (stored) {
    const owner = ownerOfProject(id);
    return { project: stored, stored, kept, owner, run, route: { view: 'edit', name: id } };
  }
  const owner = handover?.owner ?? `guest:${id}`;
  const isOurs = isExample(gameOf({ cart: id, owner })) && !kept.some((own) => idOf(own) === id);
  const name = isOurs ? id : handover ? packTape(tape) : route.name;
  return {
    project,
    kept,
    owner,
    run,
    machine: tape.header.cpu ?? UNLIMITED,
    route: { view: isOurs ? 'edit' : 'code', name, at: isOurs ? undefined : at },
  };
}

export async function openingAt(services: Services, route: Route): Promise<Opening> {
  const { view, name, handover } = route;
  if (handover?.program) {
    const header = { ...handover.tape.header, ...handover.program, args: [], store: {} };
    const packed = packTape({ header, events: [], checks: [], end: 0 });
    return fromTape(services, { view: 'code', name: packed });
  }
  if (handover || view === 'code') return fromTape(services, route);
  const kept = await services.listings.inMenu();
  if (view === 'new' || name === '') {
    const project = newProject(name, kept);
    return { project, kept, owner: `guest:${project.name}`, route, machine: UNLIMITED };
  }
  const [project, owner] = await findProject(services, name);
  return { project, kept, owner, route, stored: kept.find((own) => idOf(own) === name) };
}
