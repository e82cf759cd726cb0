// The view at power-on.

import { Run } from '../../playback/run.ts';
import { blankTape } from '../../tape/tape.ts';
import { PagePlayer } from '../player/page-player.ts';
import { InputRouter } from '../player/input-router.ts';
import type { StartView, Services } from '../services.ts';
import type { Shell } from '../shell/shell.ts';
import { menuEntries } from './entries.ts';
import { COARSE, FINE } from './layout.ts';
import { menuCartridge } from './menu.ts';

const ON_A_PHONE = '(pointer: coarse) and ((width < 700px) or (height < 520px))';

export async function loadMenu(services: Services, shell: Shell): Promise<StartView> {
  const { router, locale } = services;
  const cartridge = menuCartridge({
    entries: await menuEntries(services),
    memory: services.menuMemory,
    say: locale.say,
    layout: matchMedia(ON_A_PHONE).matches ? COARSE : FINE,
    firstPage: router.route.page,
    turned: (page) => router.turnMenuTo(page),
  });
  return () => {
    const player = new PagePlayer(Run.live(cartridge, blankTape(cartridge)));
    const inputs = new InputRouter(player, services);
    // The menu draws itself again after any key, even one that means nothing to it.
    const redraw = (): void => player.send({ kind: 'key', key: 'Redraw' });
    locale.events.on('change', redraw);
    shell.attach(inputs);
    player.play();
    if (router.ownsAddress) document.title = 'CO40';
    return {
      element: shell.element,
      inputs,
      restart: redraw,
      close() {
        locale.events.off('change', redraw);
        inputs.dispose();
      },
    };
  };
}
