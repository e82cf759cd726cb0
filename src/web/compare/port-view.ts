// The compare view of a port: it holds the original and the tape, and starts a session for them.

import type { CatalogEntry } from '../../carts/index.ts';
import { cartridgeFor } from '../../catalog.ts';
import type { Cartridge } from '../../console/cartridge.ts';
import { fromBase64 } from '../../console/text/bytes.ts';
import { EIGHT_BIT } from '../../console/text/encodings.ts';
import { compileListing } from '../../languages/index.ts';
import type { Listing } from '../../languages/shared/listing.ts';
import type { Tape } from '../../tape/tape.ts';
import { freshTape } from '../fresh-tape.ts';
import { button } from '../page/button.ts';
import { tellReading } from '../reading-notice.ts';
import type { Services, View } from '../services.ts';
import type { TapeCard } from '../storage/database.ts';
import { CompareLayout } from './compare-layout.ts';
import { CompareSession } from './compare-session.ts';
import { InputPicker } from './input-picker.ts';
import { adopt, adoptFile, type OpenComparison } from './adoption.ts';
import { takeFile } from './intake.ts';
import {
  fetchPublished,
  findOriginal,
  keepEdits,
  keepOriginal,
  openAlone,
  type Original,
  type Published,
} from './originals.ts';
import { missingOriginalMessage, notRunningMessage } from './placeholders.ts';

export interface PortData {
  readonly entry: CatalogEntry;
  readonly port: Cartridge;
  readonly cards: TapeCard[];
}

/** A listing's source, with its cartridge or its compile error. */
export interface Compiled {
  readonly source: string;
  readonly cartridge?: Cartridge;
  readonly error?: unknown;
}

const KEEP_EDITS_AFTER = 500;

async function compiled(listing: Listing): Promise<Compiled> {
  const { source } = listing;
  return compileListing(listing, { traceLines: true }).then(
    (cartridge) => ({ source, cartridge }),
    (error: unknown) => ({ source, error }),
  );
}

export async function loadOriginal(
  services: Services,
  id: string,
): Promise<[Original?, Compiled?]> {
  const original = await findOriginal(services, id);
  if (!original) return [];
  const { listing, edited = listing.source } = original;
  return [original, await compiled({ ...listing, source: edited })];
}

export class PortView implements View, OpenComparison {
  readonly id: string;
  readonly element: HTMLElement;
  readonly #services: Services;
  readonly #data: PortData;
  readonly #layout: CompareLayout;
  readonly #inputPicker: InputPicker;
  #original: Original | undefined;
  #cartridge: Cartridge | undefined;
  #session: CompareSession | undefined;
  #editTimer: number | undefined;
  #isClosed = false;

  constructor(services: Services, data: PortData) {
    const { entry, cards } = data;
    this.id = entry.label.id;
    this.#services = services;
    this.#data = data;
    this.#inputPicker = new InputPicker(services, entry, cards, {
      playLive: (args) => this.playLive(args),
      replay: (tape) => this.#replay(tape),
    });
    this.#layout = new CompareLayout(
      services,
      entry.label,
      {
        run: () => this.#runEdits(),
        choose: services.chooseFile,
        forget: () => this.#forget(),
        openAlone: () => this.#openAlone(),
        chooseEncoding: () => this.#chooseEncoding(),
      },
      this.#inputPicker.list.element,
      button({ icon: 'restart', words: { en: 'Restart', fr: 'Rejouer' } }, () => this.restart()),
    );
    this.element = this.#layout.element;
    this.#layout.sources.listing.pane.editor.events.on('edit', () => {
      this.#editTimer ??= window.setTimeout(() => {
        this.#keepEdits();
        void this.#markErrors();
      }, KEEP_EDITS_AFTER);
    });
    window.addEventListener('pagehide', this.#keepLastEdits);
  }

  get inputs(): View['inputs'] {
    return this.#session?.inputs;
  }

  open(original?: Original, program?: Compiled): void {
    this.#original = original;
    this.#cartridge = undefined;
    this.#layout.open(original);
    if (program) this.#useCompiled(program);
  }

  playLive(args: readonly string[] = [], isApart = false): void {
    const { port } = this.#data;
    const session = this.#start(port, freshTape(port, this.#services.locale.current, args), true);
    if (isApart) session?.comparison?.goOnApart();
    session?.catchUp();
    this.#inputPicker.showLive(args);
  }

  restart(): void {
    const session = this.#session;
    if (session?.isOwnGame)
      this.playLive(session.run.tape.header.args, session.comparison?.isApart);
    else session?.player.seek(0, () => session.player.play());
  }

  takeFile(file: File, isTape: boolean): Promise<boolean> {
    return takeFile(this.#services, file, isTape, this);
  }

  useTape(name: string, tape: Tape): void {
    this.#inputPicker.insert(name, tape);
  }

  async useKeptOriginal(): Promise<void> {
    clearTimeout(this.#editTimer);
    this.#editTimer = undefined;
    const loaded = await loadOriginal(this.#services, this.id);
    const session = this.#session;
    if (this.#isClosed || !session) return;
    this.#services.notices.clear();
    this.open(...loaded);
    if (session.isOwnGame) this.playLive(session.run.tape.header.args);
    else this.#start(session.run.cartridge, session.run.tape, false)?.player.play();
    this.#services.keyboard.focus();
  }

  close(): void {
    window.removeEventListener('pagehide', this.#keepLastEdits);
    this.#keepLastEdits();
    this.#isClosed = true;
    this.#session?.inputs.dispose();
    this.#layout.dispose();
  }

  #start(port: Cartridge, tape: Tape, isOwnGame: boolean): CompareSession | undefined {
    if (this.#isClosed) return undefined;
    const [services, original] = [this.#services, this.#original];
    const speed = this.#session?.player.speed;
    const session = new CompareSession(services, port, this.#cartridge, tape, speed);
    session.isOwnGame = isOwnGame;
    this.#session?.inputs.dispose();
    this.#session = session;
    this.#layout.attach(
      session,
      original
        ? notRunningMessage()
        : missingOriginalMessage(services, port, (from) => this.#fetch(from)),
    );
    return session;
  }

  async #replay(tape: Tape): Promise<void> {
    this.#start(
      await cartridgeFor(tape.header, this.#services.catalog),
      tape,
      false,
    )?.player.play();
  }

  /** Returns whether there is a new program to run. */
  #useCompiled({ source, cartridge, error }: Compiled): boolean {
    const { listing } = this.#layout.sources;
    if (cartridge) listing.noteRunning(source);
    else listing.showError(error);
    this.#cartridge = cartridge ?? this.#cartridge;
    return cartridge !== undefined;
  }

  async #runEdits(): Promise<void> {
    const program = await compiled(this.#layout.sources.listing.listing);
    const session = this.#session;
    if (this.#isClosed || !session || !this.#useCompiled(program)) return;
    session.player.pause();
    this.#start(session.run.cartridge, session.run.tape, session.isOwnGame)?.catchUp(() =>
      this.#services.keyboard.focus(),
    );
  }

  async #markErrors(): Promise<void> {
    const { listing: pane } = this.#layout.sources;
    const { source, error } = await compiled(pane.listing);
    if (!this.#isClosed && source === pane.listing.source) pane.markError(error);
  }

  #openAlone(): Promise<void> {
    const { listing } = this.#layout.sources.listing;
    return openAlone(this.#services, listing, listing.source !== this.#original?.listing.source);
  }

  #chooseEncoding(): void {
    const { name = '', eightBitFile } = this.#original?.listing ?? {};
    if (!eightBitFile) return;
    const brought = { id: this.id, name, bytes: fromBase64(eightBitFile.base64) };
    tellReading(this.#services.notices, {
      name,
      encoding: EIGHT_BIT.find((encoding) => encoding === eightBitFile.encoding),
      reread: (encoding) => adoptFile(this.#services, brought, this, encoding),
    });
  }

  readonly #keepLastEdits = (): void => {
    if (this.#editTimer !== undefined) this.#keepEdits();
  };

  #keepEdits(): void {
    const { listing } = this.#layout.sources.listing;
    const isEdited = listing.source !== this.#original?.listing.source;
    clearTimeout(this.#editTimer);
    this.#editTimer = undefined;
    void keepEdits(this.#services, this.id, isEdited ? listing : undefined);
  }

  async #forget(): Promise<void> {
    await keepOriginal(this.#services, this.id);
    await this.useKeptOriginal();
  }

  async #fetch(from: Published): Promise<void> {
    try {
      await adopt(this.#services, this.id, await fetchPublished(from), this);
    } catch (error) {
      this.#services.notices.fail(error);
    }
  }
}
