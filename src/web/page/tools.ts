// The buttons that every view has.

import type { Services } from '../services.ts';
import { button, type ButtonFace, setFace } from './button.ts';
import { bindWords } from './locale.ts';

const SOUND: ButtonFace = {
  icon: 'sound',
  words: { en: 'Mute', fr: 'Couper le son' },
  iconOnly: true,
};
const MUTED: ButtonFace = {
  icon: 'muted',
  words: { en: 'Unmute', fr: 'Remettre le son' },
  iconOnly: true,
};

export function toggleFullScreen(root: HTMLElement): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : root.requestFullscreen?.();
  // A browser that refuses tells the user itself.
  change?.catch(() => {});
}

export function settingButtons({ root, speaker, locale }: Services): HTMLButtonElement[] {
  const mute = button(speaker.isMuted ? MUTED : SOUND, () => speaker.toggleMute());
  speaker.events.on('mute', (isMuted) => setFace(mute, isMuted ? MUTED : SOUND));
  const fullScreen = button(
    { icon: 'full', words: { en: 'Full screen', fr: 'Plein écran' }, iconOnly: true },
    () => toggleFullScreen(root),
  );
  fullScreen.hidden = !document.fullscreenEnabled;
  const otherLocale = button({ words: { en: 'FR', fr: 'EN' } }, () => locale.toggle());
  bindWords(otherLocale, { en: 'FR : en français', fr: 'EN: in English' }, 'aria-label');
  return [mute, fullScreen, otherLocale];
}
