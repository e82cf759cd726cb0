// The VGA's ports. Most come in pairs: one chooses a register, and the next reads or writes it.

import type { Screen } from '../../display/screen.ts';
import type { PortDevice, Ports } from '../ports.ts';
import { cursorOfShape } from './cursor-shape.ts';
import { cgaPick } from './default-palettes.ts';
import { CRTC } from './video-registers.ts';
import type { Video } from './video.ts';

const ATTRIBUTE = 0x3c0;
const ATTRIBUTE_READ = 0x3c1;
const MISC = 0x3c2;
const SEQUENCER = 0x3c4;
const DAC_MASK = 0x3c6;
const DAC_READ_ENTRY = 0x3c7;
const DAC_WRITE_ENTRY = 0x3c8;
const DAC_DATA = 0x3c9;
const MISC_READ = 0x3cc;
const CONTROLLER = 0x3ce;
const CRT_CONTROLLER = 0x3d4;
const CGA_COLOURS = 0x3d9;
const STATUS = 0x3da;

const PORTS = [
  ...Array.from({ length: 16 }, (_, at) => ATTRIBUTE + at),
  0x3d4,
  0x3d5,
  0x3d8,
  0x3d9,
];

export interface VideoPortsState {
  /** The register that each pair of ports has chosen. */
  [SEQUENCER]: number;
  [CONTROLLER]: number;
  [CRT_CONTROLLER]: number;
  attribute: number;
  /** The attribute port takes a register's number and its value in turn. */
  expectsValue: boolean;
  /** These count the DAC's bytes, three to an entry. */
  dacRead: number;
  dacWrite: number;
  /** The levels written so far. An entry changes only with its third. */
  levels: number;
  misc: number;
}

export class VideoPorts implements PortDevice {
  state: VideoPortsState = {
    [SEQUENCER]: 0,
    [CONTROLLER]: 0,
    [CRT_CONTROLLER]: 0,
    attribute: 0,
    expectsValue: false,
    dacRead: 0,
    dacWrite: 0,
    levels: 0,
    misc: 0x67,
  };
  readonly #video: Video;
  readonly #screen: Screen;

  constructor(video: Video, screen: Screen, bus: Ports) {
    this.#video = video;
    this.#screen = screen;
    bus.attach(PORTS, this);
    bus.watch(STATUS, () => (this.state.expectsValue = false));
  }

  read(port: number): number {
    const [{ state }, { palette, registers }] = [this, this.#video];
    switch (port) {
      case SEQUENCER:
      case CONTROLLER:
      case CRT_CONTROLLER:
        return state[port];
      case SEQUENCER + 1:
        return registers.sequencer[state[SEQUENCER] & 7];
      case CONTROLLER + 1:
        return registers.graphics[state[CONTROLLER] & 15];
      case CRT_CONTROLLER + 1:
        this.#noteCursor();
        return registers.crtc[state[CRT_CONTROLLER] & 31];
      case ATTRIBUTE:
        return state.attribute;
      case ATTRIBUTE_READ:
        return palette.attribute(state.attribute);
      case DAC_MASK:
        return palette.mask;
      case DAC_WRITE_ENTRY:
        return Math.floor(state.dacWrite / 3);
      case DAC_DATA: {
        const at = state.dacRead;
        state.dacRead = (at + 1) % 768;
        return palette.dac(Math.floor(at / 3))[at % 3];
      }
      default:
        return port === MISC_READ ? state.misc : 0;
    }
  }

  write(port: number, value: number): void {
    const { state } = this;
    const { palette, registers, graphics } = this.#video;
    if (port === DAC_DATA) this.#writeLevel(value);
    else if (port === SEQUENCER || port === CONTROLLER || port === CRT_CONTROLLER)
      state[port] = value;
    else if (port === SEQUENCER + 1) {
      registers.sequencer[state[SEQUENCER] & 7] = value;
      graphics?.followChaining();
    } else if (port === CONTROLLER + 1) this.#writeController(state[CONTROLLER] & 15, value);
    else if (port === CRT_CONTROLLER + 1) this.#writeCrtc(state[CRT_CONTROLLER] & 31, value);
    else if (port === ATTRIBUTE) {
      if (state.expectsValue) palette.setAttribute(state.attribute & 31, value);
      else state.attribute = value;
      state.expectsValue = !state.expectsValue;
    } else if (port === DAC_READ_ENTRY) state.dacRead = 3 * value;
    else if (port === DAC_WRITE_ENTRY) state.dacWrite = 3 * value;
    else if (port === DAC_MASK) palette.mask = value;
    else if (port === MISC) state.misc = value;
    else if (port === CGA_COLOURS) this.#writeCgaColours(value);
  }

  #writeLevel(level: number): void {
    const { state } = this;
    const { dacWrite: at, levels } = state;
    if (at % 3 === 2) this.#video.palette.setDac((at - 2) / 3, levels >> 8, levels, level);
    state.levels = ((levels & 0xff) << 8) | level;
    state.dacWrite = (at + 1) % 768;
  }

  #writeController(index: number, value: number): void {
    const { registers, graphics, textMode } = this.#video;
    const { isAtA000 } = registers;
    registers.graphics[index] = value;
    if (!graphics && registers.isAtA000 !== isAtA000) textMode.mapGlyphs(!isAtA000);
  }

  #writeCrtc(index: number, value: number): void {
    const [{ crtc }, screen] = [this.#video.registers, this.#screen];
    this.#noteCursor();
    crtc[index] = value;
    if (index === CRTC.cursorTop || index === CRTC.cursorBottom)
      screen.cursor = cursorOfShape(crtc[CRTC.cursorTop], crtc[CRTC.cursorBottom]);
  }

  #noteCursor(): void {
    const { cursorX, cursorY, columns } = this.#screen;
    const cell = cursorY * columns + cursorX;
    this.#video.registers.crtc.set([cell >> 8, cell], CRTC.cursorHigh);
  }

  /** A VGA has no such port, but programs written for the CGA choose their colours there. */
  #writeCgaColours(value: number): void {
    const { palette, mode } = this.#video;
    if (mode?.layout !== 'cga') return;
    if (mode.colours === 2) return palette.setAttribute(1, cgaPick(value));
    palette.setCgaBackground(value);
    palette.setCgaPalette(value >> 5);
  }
}
