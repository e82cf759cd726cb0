// Export: the work is done in slices, so the page stays alive and it can be cancelled.

import { explain } from '../../console/text/locale.ts';
import { pictureOf } from '../../render/view.ts';
import type { Run } from '../../playback/run.ts';
import { writeTape } from '../../tape/write.ts';
import { button } from '../page/button.ts';
import { box, element } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { bindWords, type Words } from '../page/locale.ts';
import type { Services } from '../services.ts';
import { fileStem, showDialog } from './dialog.ts';
import { outgoingTape } from './outgoing.ts';

const SLICE = 25;

async function finish(
  work: Generator<number, Uint8Array>,
  progress: HTMLProgressElement,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  while (!signal.aborted) {
    for (const deadline = performance.now() + SLICE; performance.now() < deadline;) {
      const step = work.next();
      if (step.done) return step.value;
      progress.value = step.value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}

export async function exportRun(services: Services, run: Run): Promise<void> {
  const { tape, cartridge, machine } = run;
  const written = tape.header.source === undefined ? undefined : await import('./written-files.ts');
  const { exportTape, pngOf } = await import('../../playback/export.ts');
  const stem = fileStem(tape.header);
  let job = new AbortController();
  const progress = element('progress', { 'aria-label': { en: 'Progress', fr: 'Progression' } });
  const working = box(
    'row',
    progress,
    button({ words: { en: 'Cancel', fr: 'Annuler' } }, () => job.abort()),
  );
  const outcome = element('p', { role: 'status' });

  async function render(format: 'gif' | 'cast', type: string): Promise<void> {
    job.abort();
    const mine = (job = new AbortController());
    working.hidden = false;
    bindWords(outcome, '');
    try {
      const bytes = await finish(exportTape(format, cartridge, tape), progress, mine.signal);
      if (bytes) download(`${stem}.${format}`, bytes, type);
    } catch (error) {
      bindWords(outcome, explain(error, services.locale.current));
    }
    working.hidden = job === mine;
  }

  const choice = (name: Words, what: Words, act: () => unknown): HTMLElement =>
    box('choice', button({ icon: 'download', words: name }, act), element('p', {}, what));
  working.hidden = true;
  const dialog = showDialog(
    services,
    { en: 'Export', fr: 'Exporter' },
    choice('GIF', { en: 'The whole game, animated.', fr: 'Toute la partie, animée.' }, () =>
      render('gif', 'image/gif'),
    ),
    choice('PNG', { en: 'The screen as it is now.', fr: 'L’écran tel qu’il est.' }, () =>
      download(`${stem}.png`, pngOf(pictureOf(machine)), 'image/png'),
    ),
    choice(
      'asciicast',
      {
        en: 'The whole game, for asciinema’s player.',
        fr: 'Toute la partie, pour le lecteur asciinema.',
      },
      () => render('cast', 'application/x-asciicast'),
    ),
    choice(
      { en: 'Tape', fr: 'Cassette' },
      {
        en: 'The game itself, to replay or verify.',
        fr: 'La partie elle-même, à rejouer ou à vérifier.',
      },
      async () => download(`${stem}.tape`, writeTape(await outgoingTape(run, services.notices))),
    ),
    working,
    outcome,
    written?.writtenFilesOf(run),
  );
  dialog.addEventListener('close', () => job.abort());
}
