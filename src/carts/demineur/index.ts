import type { Cartridge } from '../../console/cartridge.ts';
import { label } from './label.ts';
import { demineur } from './play.ts';

export const cartridge: Cartridge = { ...label, revision: 1, looks: 2, run: demineur };
