// The user's terminal. It is set up for a game, and always restored afterwards.

import { writeSync } from 'node:fs';
import mitt, { type Emitter } from 'mitt';
import { decode, type Typed } from './decode.ts';
import {
  END_POINTER,
  END_RELEASES,
  REPORT_POINTER,
  REPORT_RELEASES,
  type Reporting,
} from './reports.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The other screen, clicks in SGR form, and marks around what is pasted. */
const SET_UP = '\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h';
const RESTORE = '\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?1049l\x1b[?25h';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** How long the rest of a sequence is awaited, in milliseconds: briefly, if it may be a key. */
const ESCAPE_TIMEOUT = { key: 40, sequence: 500 };

/** A serial line, or a pseudo-terminal that nobody looks at, reports no size. */
const ASSUMED: Size = { columns: 80, rows: 50 };

export class Terminal {
  readonly events: Emitter<{
    typed: readonly Typed[];
    /** The size has changed, or something else has drawn on the screen. */
    redraw: undefined;
    /** The system asks us to stop. */
    signal: NodeJS.Signals;
  }> = mitt();
  readonly #undo: (() => void)[] = [];
  #asked: Reporting = { pointer: false, releases: false };
  #reportsReleases = false;
  #unread = '';
  #timeout: NodeJS.Timeout | undefined;

  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { columns, rows } : ASSUMED;
  }

  open(): void {
    const { stdin, stdout } = process;
    this.#listen(process, 'exit', () => this.restore());
    for (const signal of SIGNALS) {
      this.#listen(process, signal, () => this.events.emit('signal', signal));
    }
    this.#listen(process, 'SIGCONT', () => this.#setUp());
    this.#listen(stdout, 'resize', () => this.events.emit('redraw'));
    this.#listen(stdin, 'end', () => this.events.emit('signal', 'SIGHUP'));
    this.#listen(stdout, 'error', () => this.events.emit('signal', 'SIGHUP'));
    stdin.on('error', () => this.events.emit('signal', 'SIGHUP'));
    this.#listen(stdin.setEncoding('utf8'), 'data', (text) => this.#read(text, false));
    stdin.resume();
    this.#setUp();
  }

  write(text: string): void {
    if (text !== '') process.stdout.write(text);
  }

  /** Asks for the reports that a program now wants. They stay on until the end. */
  ask({ pointer, releases }: Reporting): void {
    const asked = this.#asked;
    if (pointer && !asked.pointer) this.write(REPORT_POINTER);
    if (releases && !asked.releases) this.write(REPORT_RELEASES);
    this.#asked = { pointer: pointer || asked.pointer, releases: releases || asked.releases };
  }

  restore(): void {
    if (this.#undo.length === 0) return;
    for (const undo of this.#undo.splice(0)) undo();
    clearTimeout(this.#timeout);
    try {
      process.stdin.setRawMode(false).pause();
      const { pointer, releases } = this.#asked;
      const reports = (pointer ? END_POINTER : '') + (releases ? END_RELEASES : '');
      writeSync(process.stdout.fd, reports + RESTORE);
    } catch {
      // The window was closed, so there is nothing to restore.
    }
  }

  #setUp(): void {
    // After a suspension the shell has reset the mode, but Node does not know, so set it twice.
    process.stdin.setRawMode(false).setRawMode(true);
    this.write(SET_UP + (this.#asked.pointer ? REPORT_POINTER : ''));
    this.events.emit('redraw');
  }

  #listen(source: NodeJS.EventEmitter, name: string, listener: (text: string) => void): void {
    // Prepended, so that a game is saved before a failed write ends the process.
    source.prependListener(name, listener);
    this.#undo.push(() => source.off(name, listener));
  }

  #read(text: string, isAll: boolean): void {
    clearTimeout(this.#timeout);
    const reporting = { ...this.#asked, hasAgreed: this.#reportsReleases };
    const { typed, rest } = decode(this.#unread + text, isAll, reporting);
    this.#reportsReleases ||= typed.some(({ kind }) => kind === 'agreement');
    this.#unread = rest;
    if (rest !== '') {
      const timeout = rest.length > 2 ? ESCAPE_TIMEOUT.sequence : ESCAPE_TIMEOUT.key;
      this.#timeout = setTimeout(() => this.#read('', true), timeout);
    }
    if (typed.length > 0) this.events.emit('typed', typed);
  }
}
