// The Ok prompt: it reads a line, keeps it if it has a number, and otherwise runs it.

import type { Console } from '../../../console/cartridge.ts';
import { Pc } from '../../../console/pc/pc.ts';
import type { ProcessSnapshot, Restorable } from '../../../console/process.ts';
import type { Program } from '../../../console/program.ts';
import { fromBytes, toBytes } from '../../../console/text/cp437.ts';
import { BasicProcess } from '../process.ts';
import { Basic } from '../runtime/basic.ts';
import { Device } from '../runtime/device.ts';
import { NOWHERE, statementAt, type StatementInfo } from '../runtime/program.ts';
import { BasicError, fail } from '../values/errors.ts';
import { COMMANDS, type Desk, report, type Settings } from './commands.ts';
import { LAST_NUMBER, listed, LONGEST_LINE, numbered, tidied, withLine } from './lines.ts';
import { PromptLoader } from './loader.ts';
import { ScreenEditor } from './screen-editor.ts';
import { Break, Typist } from './typist.ts';
import { Workspace } from './workspace.ts';

interface SessionState extends Settings {
  phase: 'starting' | 'editing' | 'running';
}

interface Snapshot extends ProcessSnapshot {
  readonly process: ReturnType<BasicProcess['snapshot']>;
  readonly devices: readonly unknown[];
}

const NO_PROJECT = { name: '', source: '' };
const SYNTAX_ERROR = new BasicError('syntax').code;

const sessions = new WeakMap<Console, Session>();

export const sessionOn = (console: Console): Session | undefined => sessions.get(console);

export class Session implements Desk {
  readonly basic: Basic;
  readonly workspace: Workspace;
  readonly #own = new Device<SessionState>({
    phase: 'starting',
    current: 0,
    auto: undefined,
    toEdit: undefined,
    isTracing: false,
    isLeaving: false,
  });
  readonly #typist: Typist;
  readonly #editor: ScreenEditor;
  readonly #devices: readonly Restorable<unknown>[];
  readonly #firstLine: string;
  #process: BasicProcess;

  /** `firstLine` runs before the first Ok. */
  constructor(console: Console, firstLine: string) {
    const pc = new Pc(console);
    sessions.set(console, this);
    // Compiled code is shared with the sessions that are restored from this one.
    const loader = new PromptLoader((basic, statement) =>
      sessionOn(basic.console)?.reach(statement),
    );
    this.basic = new Basic(console, pc, 'gwbasic', loader, loader.compile([]));
    this.basic.prompt = (command, argument = '') => COMMANDS[command](this, argument);
    this.workspace = new Workspace(this.basic, loader);
    this.#typist = new Typist(console, pc);
    this.#editor = new ScreenEditor(this.basic);
    this.#devices = [this.#own, this.workspace, this.#typist, this.#editor];
    this.#firstLine = firstLine;
    this.#process = new BasicProcess(this.basic, NO_PROJECT);
  }

  get state(): SessionState {
    return this.#own.state;
  }

  *run(): Program {
    if (this.state.phase === 'starting') this.#start(this.#firstLine);
    while (!this.state.isLeaving) yield* this.state.phase === 'running' ? this.#go() : this.#edit();
  }

  snapshot(): Snapshot {
    const process = this.#process.snapshot();
    const devices = this.#devices.map((device) => device.snapshot());
    return { process, devices, size: process.size, pages: process.pages };
  }

  restore({ process, devices }: Snapshot): void {
    this.#process.restore(process);
    for (const [index, device] of this.#devices.entries()) device.restore(devices[index]);
  }

  *#edit(): Program {
    try {
      this.#enter(fromBytes(yield* this.#typist.watch(this.#editor.read())));
    } catch (error) {
      const wasAuto = this.state.auto !== undefined;
      this.state.auto = undefined;
      if (error instanceof BasicError) this.#tell(error);
      else if (error instanceof Break) this.#editor.leaveLine();
      else throw error;
      if (wasAuto || error instanceof BasicError) this.#sayOk();
    }
  }

  #enter(text: string): void {
    const { state, workspace } = this;
    const { auto } = state;
    if (text.length > LONGEST_LINE) fail('lineTooLong');
    const line = numbered(auto ? text.replace(/^(\d+)\*/, '$1 ') : text);
    if (!line) {
      state.auto = undefined;
      if (!/^\s*(?:Ok)?$/.test(text)) this.#start(text);
      return;
    }
    if (line.text !== '' || !auto)
      workspace.lines = withLine(workspace.lines, { ...line, text: tidied(line.text) });
    state.current = line.number;
    if (!auto) return;
    const [, step] = auto;
    state.auto = line.number + step <= LAST_NUMBER ? [line.number + step, step] : undefined;
    this.#sayOk();
  }

  #start(text: string): void {
    const { basic } = this;
    this.workspace.start(text);
    this.state.phase = 'running';
    // Typing and compiling take none of the machine's time.
    basic.state.pending = undefined;
    basic.control.fuel = 0;
    basic.pc.processor.forgive();
    this.#process = new BasicProcess(basic, NO_PROJECT);
  }

  *#go(): Program {
    const { basic, state } = this;
    const isInCall = (): boolean => basic.state.pending !== undefined;
    try {
      const error = yield* this.#typist.watch(this.#process.runToEnd(), isInCall);
      if (error) this.#stopAtError(error);
    } catch (error) {
      if (!(error instanceof Break)) throw error;
      this.#abandonCall();
      const { number = Infinity, start } = this.#statement;
      if (number <= LAST_NUMBER) this.workspace.stop(start.at);
      report(basic, 'Break', number);
    }
    basic.events.reset();
    basic.pc.disk.save();
    state.phase = 'editing';
    if (!state.isLeaving) this.#sayOk();
  }

  /** After a syntax error, the line is offered with the cursor at the fault. */
  #stopAtError(error: BasicError): void {
    const { number = Infinity, place } = this.#statement;
    Object.assign(this.basic.control, { err: error.code, erl: number });
    this.#tell(error, number);
    if (number > LAST_NUMBER) return;
    this.workspace.stop(NOWHERE);
    this.state.current = number;
    if (error.code !== SYNTAX_ERROR) return;
    this.basic.screen.write('Ok\r');
    this.state.toEdit = [number, place.column - 1];
  }

  /** Forgets what a statement had done before its wait, since CONT starts it again. */
  #abandonCall(): void {
    const { state, control, editor, keyboard, music } = this.basic;
    while (control.frames.length > 0) control.position = control.leave() - 1;
    Object.assign(state, { pending: undefined, isWaitResting: false });
    Object.assign(keyboard.state, { queue: [], taken: '' });
    editor.state.draft = undefined;
    music.stop();
  }

  get #statement(): StatementInfo {
    return statementAt(this.basic.state.program, this.basic.control.position);
  }

  /** Runs before each statement. */
  reach({ number = Infinity, start }: StatementInfo): void {
    const { basic, state } = this;
    // A DEF FN belongs to the statement that calls it.
    if (basic.control.frames.length > 0) return;
    this.#typist.check();
    if (!state.isTracing || number > LAST_NUMBER) return;
    const isFirst = basic.state.program.labels.get(String(number))?.at === start.at;
    if (isFirst) basic.screen.write(`[${number}]`);
  }

  #tell(error: BasicError, line?: number): void {
    const { console } = this.basic;
    report(this.basic, error.words('gwbasic').en, line);
    if (error.isOurs) console.host.notice(error.reason('gwbasic'));
    else console.host.announce(error.reason('gwbasic')[console.language]);
  }

  /** In the place of Ok comes the line to edit, or AUTO's next number. */
  #sayOk(): void {
    const { state, basic } = this;
    const { screen } = basic;
    const [wanted, caret = 0] = state.toEdit ?? state.auto ?? [];
    const line = this.workspace.lines.find(({ number }) => number === wanted);
    if (screen.column > 0 || screen.row > screen.state.bottom) screen.newLine();
    if (line && state.toEdit) this.#editor.offer(toBytes(listed(line)), caret);
    else if (state.auto) this.#editor.offer(`${wanted}${line ? '*' : ' '}`, Infinity);
    else screen.write('Ok\r');
    state.toEdit = undefined;
  }
}
