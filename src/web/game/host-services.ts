// Serves a program's requests for saves, best times and files. A replay's requests are ignored,
// since they were served when it was recorded.

import type { MachineEvents } from '../../console/events.ts';
import { RecordGuard } from '../../playback/record-guard.ts';
import type { Run } from '../../playback/run.ts';
import { download, pickFile } from '../page/files.ts';
import { preference, setPreference } from '../storage/preferences.ts';
import type { Saves } from '../storage/saves.ts';

export interface HostServices {
  readonly saves: Saves;
  /** Whose saves the run writes. */
  readonly owner: string;
  readonly open: (file: File) => unknown;
}

export function serveWhileLive(run: Run, { saves, owner, open }: HostServices): void {
  const serve = (events: MachineEvents): void => {
    events.on('store', ({ key, value }) => {
      if (run.isLive) void saves.write(owner, key, value);
    });
    events.on('record', ({ key, value }) => {
      if (run.isLive) void saves.writeRecord(owner, key, value);
    });
    events.on('pickFile', () => {
      if (run.isLive) pickFile(open);
    });
    events.on('saveFile', ({ name, text }) => {
      if (run.isLive) download(name, text);
    });
  };
  run.recordGuard = new RecordGuard({
    read: () => preference(`progress.${owner}`),
    write: (text) => setPreference(`progress.${owner}`, text),
  });
  serve(run.machine.events);
  run.events.on('boot', ({ events }) => serve(events));
}
