// The parts of a PC that only listings use: memory, disk and BIOS. A language creates one for each
// run, so this code loads with that language.

import type { Console } from '../cartridge.ts';
import { VIDEO } from './addresses.ts';
import { Bios, type BiosSnapshot } from './bios.ts';
import type { ContentCopier } from './file-content.ts';
import { Disk, type DiskSnapshot } from './disk.ts';
import { type InitialFiles, withInitialFiles } from './initial-files.ts';
import { Ports } from './ports.ts';
import { Processor } from './processor.ts';
import { type Pages, Ram } from './ram.ts';

export interface PcSnapshot {
  readonly ram: Pages;
  readonly disk: DiskSnapshot;
  readonly bios: BiosSnapshot;
  readonly credit: number;
  readonly hasNoticedPort: boolean;
}

export class Pc {
  readonly ram = new Ram();
  readonly disk: Disk;
  readonly bios: Bios;
  readonly ports: Ports;
  readonly processor: Processor;

  constructor(console: Console, files: InitialFiles = new Map()) {
    this.disk = new Disk(withInitialFiles(console.store, files));
    this.ports = new Ports(console);
    this.processor = new Processor(console.clock, console.cpu);
    this.bios = new Bios(console, this.ram);
    console.screen.moveTo(this.ram.bytes.buffer, VIDEO);
  }

  /** The language copies its open files with the same `copier`, so that they stay on the disk. */
  snapshot(copier: ContentCopier): PcSnapshot {
    return {
      ram: this.ram.snapshot(),
      disk: this.disk.snapshot(copier),
      bios: this.bios.snapshot(),
      credit: this.processor.credit,
      hasNoticedPort: this.ports.hasNoticed,
    };
  }

  restore({ ram, disk, bios, credit, hasNoticedPort }: PcSnapshot, copier: ContentCopier): void {
    this.ram.restore(ram);
    this.disk.restore(disk, copier);
    this.bios.restore(bios);
    this.processor.credit = credit;
    this.ports.hasNoticed = hasNoticedPort;
  }
}
