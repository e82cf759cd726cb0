// A tape that leaves its author carries only the files that its run used.

import { cartridgeFor, projectOn } from '../catalog.ts';
import { useOf } from '../console/pc/initial-files.ts';
import type { ProjectFile } from '../console/storage/project-file.ts';
import type { Store } from '../console/storage/store.ts';
import { languageByExtension } from '../languages/registry.ts';
import { initialFileOf } from '../languages/shared/project-disk.ts';
import { Run, type ShouldContinue } from '../playback/run.ts';
import type { Header, Tape } from '../tape/tape.ts';
import { namingOf } from './project.ts';

/** Gives undefined if `shouldContinue` stops it first; calling it again continues it. */
export type Trimmer = (shouldContinue?: ShouldContinue) => Tape | undefined;

/** Of a file that the run only listed, its name and size are enough. */
function trimmed(tape: Tape, sources: ReadonlySet<string>, store: Store): Tape {
  const { header } = tape;
  const project = projectOn(header);
  if (!project?.files) return tape;
  let { omitted = 0 } = header;
  const files = project.files.flatMap((file): ProjectFile[] => {
    const { name } = file;
    const use = sources.has(name) ? 'read' : useOf(store, name);
    if (use === 'read' || 'size' in file) return [file];
    omitted++;
    return use ? [{ name, base64: '', size: initialFileOf(project, file).size() }] : [];
  });
  return omitted === 0 ? tape : { ...tape, header: { ...header, files, omitted } };
}

/** A run that is not at the end of its tape is left as it is, and another replays the tape. */
export async function trimmerOf(run: Run): Promise<Trimmer> {
  const { header } = run.tape;
  const sources = new Set<string>();
  if (header.files) await cartridgeFor(header, undefined, { onRead: (name) => sources.add(name) });
  const hasData = header.files?.some(({ name }) => !sources.has(name));
  let replay: Run | undefined;
  return (shouldContinue) => {
    if (!hasData) return run.tape;
    if (run.isLive) return trimmed(run.tape, sources, run.machine.store);
    replay ??= Run.replay(run.cartridge, run.tape);
    if (!replay.moveTo(replay.end, shouldContinue)) return undefined;
    return trimmed(replay.tape, sources, replay.machine.store);
  };
}

/**
 * A program without the files that it shows no sign of needing. It keeps its sources, the files that
 * they name, and those that a run read, if `used` is the header of that run's trimmed tape.
 */
export async function withNeededFiles(header: Header, used?: Header): Promise<Header> {
  const project = projectOn(header);
  if (!project?.files) return header;
  const needed = new Set(project.files.map(({ name }) => name).filter(languageByExtension));
  // A program that does not compile can be shared too.
  await cartridgeFor(header, undefined, { onRead: (name) => needed.add(name) }).catch(() => {});
  const names = namingOf({
    ...project,
    files: project.files.filter(({ name }) => needed.has(name)),
  });
  for (const file of used?.files ?? []) if (!('size' in file)) needed.add(file.name);
  const files = project.files.filter(
    (file) => 'size' in file || needed.has(file.name) || names(file.name),
  );
  const spared = project.files.length - files.length;
  return spared === 0 ? header : { ...header, files, omitted: (header.omitted ?? 0) + spared };
}
