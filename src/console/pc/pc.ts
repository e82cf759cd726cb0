// The parts of a PC that only listings use: memory, disk and BIOS. A language creates one for each
// run, so this code loads with that language.

import type { Console } from '../cartridge.ts';
import { Bios, type BiosSnapshot } from './bios.ts';
import type { ContentCopier } from './file-content.ts';
import type { Disk } from './disk.ts';
import { Dos, type DosSnapshot } from './dos/dos.ts';
import { Hardware, type HardwareSnapshot } from './hardware/hardware.ts';
import type { InitialFiles } from './initial-files.ts';
import { Ports } from './ports.ts';
import { Processor } from './processor.ts';
import { type Pages, Ram } from './ram.ts';
import { VideoPorts, type VideoPortsState } from './video/video-ports.ts';
import { Video, type VideoSnapshot } from './video/video.ts';

export interface PcSnapshot {
  /** The pages of ordinary memory, and then those of the video card. */
  readonly ram: Pages;
  readonly dos: DosSnapshot;
  readonly bios: BiosSnapshot;
  readonly video: VideoSnapshot;
  readonly videoPorts: VideoPortsState;
  readonly hardware: HardwareSnapshot;
  readonly credit: number;
  readonly hasNoticedPort: boolean;
}

export class Pc {
  readonly ram = new Ram();
  readonly dos: Dos;
  readonly disk: Disk;
  readonly bios: Bios;
  readonly ports: Ports;
  readonly processor: Processor;
  readonly hardware: Hardware;
  readonly video: Video;
  readonly #videoPorts: VideoPorts;

  constructor(console: Console, files: InitialFiles = new Map()) {
    this.dos = new Dos(console, this.ram, files);
    this.disk = this.dos.disk;
    this.ports = new Ports(console);
    this.processor = new Processor(console.clock, console.cpu);
    this.video = new Video(console, this.ram);
    this.#videoPorts = new VideoPorts(this.video, console.screen, this.ports);
    this.hardware = new Hardware(console, this.ram.view, this.ports, this.processor);
    this.bios = new Bios(console, this.ram, this.video, this.hardware, this.dos);
  }

  /** The language copies its open files with the same `copier`, so that they stay on the disk. */
  snapshot(copier: ContentCopier): PcSnapshot {
    const video = this.video.snapshot();
    return {
      ram: [...this.ram.snapshot(), ...video.pages],
      video,
      videoPorts: { ...this.#videoPorts.state },
      dos: this.dos.snapshot(copier),
      bios: this.bios.snapshot(),
      hardware: this.hardware.snapshot(),
      credit: this.processor.credit,
      hasNoticedPort: this.ports.hasNoticed,
    };
  }

  restore(
    { ram, video, videoPorts, dos, bios, hardware, credit, hasNoticedPort }: PcSnapshot,
    copier: ContentCopier,
  ): void {
    this.ram.restore(ram.slice(0, ram.length - video.pages.length));
    this.video.restore(video);
    this.#videoPorts.state = { ...videoPorts };
    this.dos.restore(dos, copier);
    this.bios.restore(bios);
    this.hardware.restore(hardware);
    this.processor.credit = credit;
    this.ports.hasNoticed = hasNoticedPort;
  }
}
