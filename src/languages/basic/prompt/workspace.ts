// The program in memory, and the place where it stopped.

import type { Basic } from '../runtime/basic.ts';
import type { Control } from '../runtime/control.ts';
import { Device } from '../runtime/device.ts';
import type { Events } from '../runtime/events.ts';
import { NOWHERE, type Program } from '../runtime/program.ts';
import { fail } from '../values/errors.ts';
import { type Lines, tokensIn } from './lines.ts';
import { directLineOf, linesOf, type PromptLoader } from './loader.ts';
import { fieldDeclarations, reload } from './reload.ts';

/** Where CONT goes, and the traps that it sets again. They are off in direct lines. */
interface Continuation {
  readonly control: Pick<Control, 'position' | 'handler' | 'trapped'>;
  readonly events: Events['state'];
}

interface WorkspaceState {
  lines: Lines;
  /** The last compilation of these lines. LOAD and CHAIN bring another, and so other lines. */
  compiled: Program;
  /** The lines have changed since, so the variables are lost. */
  isEdited: boolean;
  /** Each DEFINT, OPTION BASE and the like that was typed since. */
  declarations: readonly string[];
  continuation: Continuation | undefined;
}

const DECLARATION = /\b(?:DEF(?:INT|SNG|DBL|STR) [A-Z ,-]+|OPTION BASE [01])/g;

export class Workspace extends Device<WorkspaceState> {
  readonly #basic: Basic;
  readonly #loader: PromptLoader;

  constructor(basic: Basic, loader: PromptLoader) {
    const compiled = basic.state.program;
    super({ lines: [], compiled, isEdited: true, declarations: [], continuation: undefined });
    this.#basic = basic;
    this.#loader = loader;
  }

  /** Reading them changes nothing, so a host may. */
  get lines(): Lines {
    const { program } = this.#basic.state;
    return program === this.state.compiled ? this.state.lines : linesOf(program);
  }

  set lines(lines: Lines) {
    this.#replace(lines, true);
  }

  /** Makes ready to run a direct line. */
  start(text: string): void {
    this.#follow();
    const [basic, { state }] = [this.#basic, this];
    const words = tokensIn(text)
      .map((token) => (['string', 'remark', 'data'].includes(token.kind) ? '""' : token.text))
      .join(' ');
    if (/\bDEF FN/.test(words)) fail('illegalDirect');
    if (/(?:^|: )(?:RUN|CLEAR)\b/.test(words)) state.declarations = [];
    const fields = state.isEdited ? [] : fieldDeclarations(basic);
    const program = this.#loader.compileDirect(
      state.lines,
      [...state.declarations, ...fields],
      text,
    );
    const wasEdited = state.isEdited;
    // If the variables no longer fit, the next line starts without them.
    Object.assign(state, { compiled: program, isEdited: true });
    if (wasEdited) basic.load(program, []);
    if (wasEdited || !reload(basic, program)) state.continuation = undefined;
    state.isEdited = false;
    state.declarations = [...state.declarations, ...(words.match(DECLARATION) ?? [])];
    basic.control.position = directLineOf(program);
  }

  /** The program has stopped. CONT will go on from this position, unless it is NOWHERE. */
  stop(position: number): void {
    this.#follow();
    const { control, events } = this.#basic;
    const { handler, trapped } = control;
    this.state.continuation =
      position === NOWHERE
        ? undefined
        : { control: { position, handler, trapped }, events: events.snapshot() };
  }

  /** Returns the position to go on from. */
  resume(): number {
    this.#follow();
    const { control, events } = this.state.continuation ?? fail('cannotContinue');
    this.state.continuation = undefined;
    Object.assign(this.#basic.control, control);
    this.#basic.events.restore(events);
    return control.position;
  }

  #follow(): void {
    if (this.#basic.state.program !== this.state.compiled) this.#replace(this.lines, false);
  }

  #replace(lines: Lines, isEdited: boolean): void {
    const compiled = this.#basic.state.program;
    Object.assign(this.state, { lines, compiled, isEdited, declarations: [] });
    this.state.continuation = undefined;
  }
}
