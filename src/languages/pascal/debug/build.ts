// What a program that is built for debugging has in addition.

import type { Console } from '../../../console/cartridge.ts';
import type { Site } from '../../../console/debugging.ts';
import type { Project } from '../../shared/listing.ts';
import { fileAndLine } from '../../shared/project-line.ts';
import type { SiteList } from './sites.ts';
import type { Emitted } from '../emit/emitter.ts';
import type { Executable } from '../runtime/process.ts';
import type { CheckedProgram } from '../typed/tree.ts';
import { PascalInspector } from './inspector.ts';
import { Watches } from './watches.ts';

export interface DebugBuild {
  readonly sites: readonly Site[];
  /** Links the program so that it calls this console's probe. */
  linkerFor(console: Console, emitted: Emitted): Executable['link'];
}

export function debugBuild(project: Project, program: CheckedProgram, list: SiteList): DebugBuild {
  const sites = list.sites.map((site) => ({ ...site, ...fileAndLine(project, site.line) }));
  const info = { project, sites, watches: new Watches(project, program) };
  return {
    sites,
    linkerFor: (console, emitted) => (library) =>
      new PascalInspector(console, library, { ...info, emitted }).code,
  };
}
