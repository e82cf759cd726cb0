import type { Cartridge } from '../../src/console/cartridge.ts';
import { label } from './label.ts';
import { glacier } from './port.ts';

export const cartridge: Cartridge = { ...label, revision: 1, run: glacier };
