// The printer, whose paper is a file on the disk. Each run starts a new sheet.

import type { Host } from '../../cartridge.ts';
import type { Disk } from '../disk.ts';
import { FileContent } from '../file-content.ts';

const PRINTER_FILE = 'PRINTER.TXT';

const NO_PRINTER = {
  en: `There is no printer: what this program prints goes to the file ${PRINTER_FILE} on its disk, which can be downloaded.`,
  fr: `Il n’y a pas d’imprimante : ce que ce programme imprime va dans son fichier ${PRINTER_FILE}, que l’on peut télécharger.`,
};

export const isPrinter = (path: string): boolean => /^(?:PRN|LPT\d):?$/i.test(path);

export class Printer {
  hasStarted = false;
  readonly #disk: Disk;
  readonly #host: Host;

  constructor(disk: Disk, host: Host) {
    this.#disk = disk;
    this.#host = host;
  }

  get sheet(): FileContent {
    const started = this.hasStarted ? this.#disk.find(PRINTER_FILE) : undefined;
    if (started) return started;
    if (!this.hasStarted) this.#host.notice(NO_PRINTER);
    this.hasStarted = true;
    const sheet = new FileContent();
    this.#disk.put(PRINTER_FILE, sheet);
    return sheet;
  }

  /** Returns false if the disk is full. No program closes a printer, so this saves at once. */
  print(bytes: string): boolean {
    const { sheet } = this;
    const { length } = sheet;
    if (!this.#disk.makeRoom(sheet, length + bytes.length)) return false;
    sheet.putText(length, bytes);
    this.#disk.save();
    return true;
  }
}
