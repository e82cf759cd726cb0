// What the player is told when a program uses a port with nothing behind it.

import type { Localized } from '../text/locale.ts';

const CARDS: readonly (readonly [first: number, last: number, en: string, fr: string])[] = [
  [0x200, 0x207, 'a joystick', 'une manette de jeu'],
  [0x210, 0x26f, 'a Sound Blaster', 'une Sound Blaster'],
  [0x278, 0x27f, 'a parallel port', 'un port parallèle'],
  [0x2e8, 0x2ff, 'a serial port', 'un port série'],
  [0x330, 0x331, 'a MIDI card', 'une carte MIDI'],
  [0x378, 0x37f, 'a parallel port', 'un port parallèle'],
  [0x388, 0x38b, 'an AdLib sound card', 'une carte son AdLib'],
  [0x3b0, 0x3bb, 'a monochrome card', 'une carte monochrome'],
  [0x3e8, 0x3ef, 'a serial port', 'un port série'],
  [0x3f8, 0x3ff, 'a serial port', 'un port série'],
];

export function missingDevice({ en, fr }: Localized): Localized {
  return {
    en: `This program looks for ${en}. It runs as on a PC that has none.`,
    fr: `Ce programme cherche ${fr}. Il tourne comme sur un PC qui n’en a pas.`,
  };
}

export function missingCard(port: number): Localized {
  const card = CARDS.find(([first, last]) => port >= first && port <= last);
  const [en, fr] = card ? [card[2], card[3]] : ['a device', 'un périphérique'];
  const number = `${port.toString(16).toUpperCase()}h`;
  return missingDevice({ en: `${en} at port ${number}`, fr: `${fr} au port ${number}` });
}
