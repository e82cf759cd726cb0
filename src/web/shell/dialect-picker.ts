// The list that chooses a BASIC listing's dialect. A run has only one, so a choice starts another.

import './cpu-picker.css';
import { findLanguage } from '../../languages/registry.ts';
import { packTape } from '../../tape/link.ts';
import { dialectList } from '../page/dialect-list.ts';
import type { Services } from '../services.ts';
import { idOf, ownerOfProject } from '../storage/projects.ts';
import type { ShownGame } from './shown-game.ts';

/** A project of the menu keeps the choice. Any other program has it in its new address. */
async function choose(
  { listings, router }: Services,
  game: ShownGame,
  dialect: string,
): Promise<void> {
  const { header } = game.run.tape;
  const own = (await listings.inMenu()).find((kept) => ownerOfProject(idOf(kept)) === game.owner);
  if (own) {
    await listings.keep({ ...own, dialect });
    return router.go({ view: 'play', name: idOf(own), args: header.args });
  }
  const tape = { header: { ...header, dialect, store: {} }, events: [], checks: [], end: 0 };
  router.go({ view: 'run', name: packTape(tape) });
}

/** It removes itself when the game is closed. */
export function dialectPicker(services: Services, game: ShownGame): HTMLElement[] {
  const language = findLanguage(game.run.tape.header.dialect);
  const act = (id: string): unknown =>
    choose(services, game, id).catch((error) => services.notices.fail(error));
  const list = language && dialectList(language, act);
  if (!list || game.inputs.lifetime.signal.aborted) return [];
  list.classList.add('co40-button', 'co40-cpu');
  game.inputs.lifetime.signal.addEventListener('abort', () => list.remove());
  return [list];
}
