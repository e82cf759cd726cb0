// The entry point of the editor, which loads on demand with its styles.

import { dialectOf } from '../../languages/source.ts';
import { loadSupport } from '../code/writing-aids.ts';
import { typePasted } from '../game/paste.ts';
import { CLIPBOARD } from '../page/files.ts';
import type { Route } from '../routes.ts';
import type { Services, StartView, View } from '../services.ts';
import { bringFile, isPart } from './bring-file.ts';
import { Draft } from './draft.ts';
import { layOut } from './layout.ts';
import { languageNamed, type Opening, openingAt } from './load.ts';
import { Workbench } from './workbench.ts';
import './workbench.css';
import './code-window.css';
import './dock.css';
import './narrow.css';

/** Keeps the address, the title and the stored project in step with the draft. */
function followDraft({ services, draft, signal }: Workbench, route: Route): void {
  const { router, notices } = services;
  const showTitle = (): void => {
    if (router.ownsAddress) document.title = `${draft.project.name} · CO40`;
  };
  const catchUp = async (): Promise<void> => {
    if (document.hidden) return draft.flush();
    const isStale = await draft.isStale();
    if (isStale && draft.state === 'saved' && !signal.aborted)
      router.events.emit('change', router.route);
  };
  router.replace(route);
  showTitle();
  draft.events.on('change', showTitle);
  draft.events.on('filed', () => router.replace({ view: 'edit', name: draft.id }));
  draft.events.on('fork', () => {
    const { name } = draft.project;
    const words = {
      en: `Another tab has changed this program. Both versions are kept: this one is now ${name}.`,
      fr: `Un autre onglet a modifié ce programme. Les deux versions sont gardées : celle-ci devient ${name}.`,
    };
    notices.tell(words, { lasting: true });
  });
  document.addEventListener('visibilitychange', () => void catchUp(), { signal });
  window.addEventListener('pagehide', () => void draft.flush(), { signal });
}

/** A fault is shown at its line. Otherwise the run that came with the project is put beside it. */
async function begin(bench: Workbench, { run, route }: Opening): Promise<void> {
  const fault = await bench.problems.check();
  if (bench.signal.aborted) return;
  if (fault) bench.showPlace(fault);
  else if (run) await bench.attempt(bench.runner.watch(run.tape, run.time, run.isLive));
  else if (route.view === 'code') (await bench.attempt(bench.runner.afresh()))?.play();
}

export async function loadEditor(services: Services, route: Route): Promise<StartView> {
  const opening = await openingAt(services, route);
  const support = await loadSupport(languageNamed(dialectOf(opening.project)));
  return (): View => {
    const bench = new Workbench(services, new Draft(services.listings, opening), support);
    layOut(bench);
    followDraft(bench, opening.route);
    return {
      element: bench.element,
      get inputs() {
        return bench.stage.inputs;
      },
      shown(takesFocus) {
        // On a phone the focus would bring up a keyboard over text that has yet to be read.
        if (takesFocus && !matchMedia('(pointer: coarse)').matches) bench.focusCode();
        void begin(bench, opening);
      },
      restart: () => void bench.run(),
      async takeFile(file, isTape, isListing) {
        const { inputs } = bench.stage;
        if (isTape) return false;
        if (file.name === CLIPBOARD)
          return !isListing && inputs !== undefined && typePasted(inputs, await file.text());
        if (isListing && !(await isPart(bench, file))) return false;
        await bringFile(bench, file);
        return true;
      },
      close: () => bench.close(),
    };
  };
}
