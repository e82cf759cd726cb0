// The parts of a PC that only listings use: memory, disk and BIOS. A language creates one for each
// run, so this code loads with that language.

import type { Console } from '../cartridge.ts';
import { VIDEO } from './addresses.ts';
import { Bios, type BiosSnapshot } from './bios.ts';
import type { ContentCopier } from './file-content.ts';
import { Disk, type DiskSnapshot } from './disk.ts';
import { type InitialFiles, withInitialFiles } from './initial-files.ts';
import { type Pages, Ram } from './ram.ts';

export interface PcSnapshot {
  readonly ram: Pages;
  readonly disk: DiskSnapshot;
  readonly bios: BiosSnapshot;
}

export class Pc {
  readonly ram = new Ram();
  readonly disk: Disk;
  readonly bios: Bios;

  constructor(console: Console, files: InitialFiles = new Map()) {
    this.disk = new Disk(withInitialFiles(console.store, files));
    this.bios = new Bios(console, this.ram);
    console.screen.moveTo(this.ram.bytes.buffer, VIDEO);
  }

  /** The language copies its open files with the same `copier`, so that they stay on the disk. */
  snapshot(copier: ContentCopier): PcSnapshot {
    return {
      ram: this.ram.snapshot(),
      disk: this.disk.snapshot(copier),
      bios: this.bios.snapshot(),
    };
  }

  restore({ ram, disk, bios }: PcSnapshot, copier: ContentCopier): void {
    this.ram.restore(ram);
    this.disk.restore(disk, copier);
    this.bios.restore(bios);
  }
}
