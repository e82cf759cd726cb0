// Statements as JavaScript.
//
// JavaScript has no goto, so a jump sets `go` to the number of its target and restarts the
// routine's body. While `go` is not 0, statements that do not contain the target are skipped, and
// those that contain it are entered without their test. A paused function resumes in the same way.

import { cast, constant, numberIn, operation, store } from '../typed/build.ts';
import { storageOf } from '../typed/relations.ts';
import type {
  Branch,
  ForCounter,
  Expression,
  Label,
  Sited,
  Statement,
  Test,
} from '../typed/tree.ts';
import { EXACT, LONGINT, type Ordinal } from '../typed/types.ts';
import { emitBranchless } from './branchless.ts';
import { FUEL, MAX_PLAIN_COST, MAX_PREPAID } from './costs.ts';
import { emitUnconverted, emitNode } from './expressions.ts';
import { type Guarded, liftCalls, type Step } from './lifting.ts';
import { emitWork } from './work.ts';
import { reach, type Writer } from './writer.ts';

type Node<Kind> = Extract<Statement, { kind: Kind }>;

interface Piece {
  readonly code: string;
  /** The number of the last jump target in it, or 0. */
  readonly jumpTarget: number;
}

/** A longer chain of `else if` would nest too deeply for JavaScript's own parser. */
const LONGEST_CHAIN = 4;

/** A counter that the body leaves alone stops at its limit, and so cannot leave its type. */
function stepOf({ counter, step }: ForCounter, isSteady: boolean): Expression {
  const next = operation('+', EXACT, [counter, constant(step)]);
  return store(counter, cast(next, isSteady ? LONGINT : counter.type));
}

/** A statement that is resumed, or jumped into, has begun already. */
function arrivalAt({ site }: Sited): string {
  return site === undefined ? '' : `if(!go)${reach(site)};`;
}

export class StatementWriter {
  /** Declares the target number of each label, since a goto may come before its label. */
  labels = '';
  readonly #writer: Writer;
  readonly #loops: number[] = [];
  readonly #costsAt = new Map<Label, number>();
  #lastName = 0;

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  emit(node: Statement): Piece {
    const writer = this.#writer;
    writer.cost++;
    writer.enter(1);
    const piece = this.#piece(() => arrivalAt(node) + this.#statement(node));
    writer.leave(1);
    return piece;
  }

  #piece(write: () => string): Piece {
    const writer = this.#writer;
    const { jumpTargets } = writer;
    return { code: write(), jumpTarget: writer.jumpTargets > jumpTargets ? writer.jumpTargets : 0 };
  }

  #statement(node: Statement): string {
    switch (node.kind) {
      case 'evaluate':
        return this.#evaluate(node);
      case 'block':
        return this.#block(node);
      case 'if':
        return this.#if(node);
      case 'loop':
        return this.#loop(node);
      case 'work':
        return emitWork(this.#writer, node);
      case 'break':
        return `break loop${this.#loops.at(-1)};\n`;
      case 'continue':
        return `break turn${this.#loops.at(-1)};\n`;
      case 'exit':
        return 'break body;\n';
      case 'label':
        this.labels += `const label${node.label.id}=${++this.#writer.jumpTargets};`;
        this.#costsAt.set(node.label, this.#writer.cost);
        return 'go=0;\n';
      case 'goto':
        return this.#goto(node.label);
    }
  }

  /** A jump back pays again for the code that it goes over, so a loop made of jumps yields. */
  #goto(label: Label): string {
    const start = this.#costsAt.get(label);
    const payment = start === undefined ? '' : `fuel-=${this.#writer.cost - start};`;
    return `${payment}go=label${label.id};continue body;\n`;
  }

  #evaluate({ line, expression }: Omit<Node<'evaluate'>, 'kind'>): string {
    const [steps, rest] = liftCalls(this.#writer, expression);
    if (steps.length === 0)
      return `${this.#writer.trace(line)}${emitUnconverted(this.#writer, rest)};\n`;
    const all = rest.kind === 'variable' ? steps : [...steps, rest];
    return this.#joinWithJumps(this.#steps(line, all));
  }

  #steps(line: number, steps: readonly Step[]): Piece[] {
    return steps.map((step) =>
      this.#piece(() =>
        step.kind === 'guarded' ? this.#guarded(line, step) : this.#step(line, step),
      ),
    );
  }

  /** If a lifted call pauses, its caller does too, and later finds the result on the stack. */
  #step(line: number, step: Expression): string {
    const writer = this.#writer;
    const trace = writer.trace(line);
    const [target, value] = step.operands;
    if (step.kind !== 'assignment' || !writer.isSpare(target) || !writer.mayPauseIn(value)) {
      return `${trace}${emitUnconverted(writer, step)};\n`;
    }
    const [spare, call] = [
      emitUnconverted(writer, writer.asPassed(target)),
      emitNode(writer, value),
    ];
    const pause = `if(stack.isPausing){${writer.pause()}}`;
    return `if(go){go=0;${spare}=stack.result}else{${trace}${spare}=${call};${pause}}\n`;
  }

  #guarded(line: number, { condition, steps }: Guarded): string {
    const test = emitUnconverted(this.#writer, condition);
    return `if(go||${test}){${this.#joinWithJumps(this.#steps(line, steps))}}\n`;
  }

  /** The steps of a test that is not the first thing in its statement, and then `use` of it. */
  #laterTest({ line, condition, site }: Test, use: (test: string) => string): Piece[] {
    const [steps, rest] = liftCalls(this.#writer, condition);
    if (steps.length > 0) this.#writer.isSimple = false;
    const tested = (): string => use(this.#test({ line, condition: rest }));
    const arrival = { code: arrivalAt({ site }), jumpTarget: 0 };
    return [arrival, ...this.#steps(line, steps), this.#piece(tested)];
  }

  #test({ line, condition, site }: Test): string {
    const arrival = site === undefined ? '' : `${reach(site)},`;
    return `(${arrival}${this.#writer.trace(line)}${emitUnconverted(this.#writer, condition)})`;
  }

  #block({ body }: Node<'block'>): string {
    const writer = this.#writer;
    const pieces: Piece[] = [];
    let costAtBreath = writer.cost;
    for (const statement of body) {
      pieces.push(this.emit(statement));
      if (writer.cost - costAtBreath < FUEL) continue;
      pieces.push(this.#piece(() => writer.pauseIf('(fuel=0,true)')));
      costAtBreath = writer.cost;
    }
    return this.#joinWithJumps(pieces);
  }

  /** Joins the pieces just written, so that a jump skips those before its target. */
  #joinWithJumps(pieces: readonly Piece[]): string {
    let [steered, passed] = ['', ''];
    for (const { code, jumpTarget } of pieces) {
      if (jumpTarget === 0) passed += code;
      else {
        steered += passed && `if(!go){${passed}}`;
        steered +=
          jumpTarget === this.#writer.jumpTargets ? code : `if(go<=${jumpTarget}){${code}}`;
        passed = '';
      }
    }
    return steered + passed;
  }

  #if({ branches, otherwise }: Node<'if'>): string {
    if (branches.length === 0) return otherwise ? this.emit(otherwise).code : '';
    const isSingle = branches.length === 1 && !otherwise && this.#loops.length > 0;
    const branchless = isSingle && emitBranchless(this.#writer, branches[0]);
    if (branchless) return branchless;
    const [{ line, condition, body }, ...others] = branches;
    if (others.some((branch) => this.#writer.containsPause(branch.condition))) {
      return this.#chooseInSteps(branches, otherwise);
    }
    const [steps, rest] = liftCalls(this.#writer, condition);
    if (steps.length === 0) return this.#choose(branches, otherwise);
    const choose = (): string =>
      this.#choose([{ line, condition: rest, body }, ...others], otherwise);
    return this.#joinWithJumps([...this.#steps(line, steps), this.#piece(choose)]);
  }

  #choose(branches: readonly Branch[], otherwise?: Statement): string {
    const { jumpTargets } = this.#writer;
    const parts = branches.map((branch) => [this.#test(branch), this.emit(branch.body)] as const);
    const rest = otherwise ? this.emit(otherwise).code : '';
    const hasJumpTarget = this.#writer.jumpTargets > jumpTargets;
    const arms = parts.map(
      ([test, { code, jumpTarget }]) =>
        `if${hasJumpTarget ? `(go<=${jumpTarget}&&(go||${test}))` : test}{${code}`,
    );
    if (arms.length <= LONGEST_CHAIN) return `${arms.join('}else ')}}${rest && `else{${rest}}`}\n`;
    const name = `choice${++this.#lastName}`;
    return `${name}:{${arms.map((arm) => `${arm}break ${name}}`).join('\n')}${rest}}\n`;
  }

  /** For a chain whose later tests may pause: each arm is a statement that leaves the chain. */
  #chooseInSteps(branches: readonly Branch[], otherwise?: Statement): string {
    const name = `choice${++this.#lastName}`;
    const pieces = branches.flatMap((branch) =>
      this.#laterTest(
        branch,
        (test) => `if(go||${test}){${this.emit(branch.body).code}break ${name}}\n`,
      ),
    );
    if (otherwise) pieces.push(this.emit(otherwise));
    return `${name}:{${this.#joinWithJumps(pieces)}}\n`;
  }

  #loop({ before, body, until, count }: Node<'loop'>): string {
    const writer = this.#writer;
    const number = ++this.#lastName;
    const [start, changes] = [writer.cost, writer.changesOf(count?.counter)];
    const leave = `break loop${number};`;
    const pieces = before ? this.#laterTest(before, (test) => `if(!${test})${leave}`) : [];
    this.#loops.push(number);
    const { code, jumpTarget } = this.emit(body);
    this.#loops.pop();
    pieces.push({ code: `turn${number}:{${code}}`, jumpTarget });
    const isSteady = !jumpTarget && writer.changesOf(count?.counter) === changes;
    if (until) pieces.push(...this.#laterTest(until, (test) => `if${test}${leave}`));
    if (count && until) {
      const expression = stepOf(count, isSteady);
      pieces.push(this.#piece(() => this.#evaluate({ line: until.line, expression })));
    }
    const turn = this.#joinWithJumps(pieces);
    const cost = writer.cost - start + 1;
    const payment = count && isSteady ? this.#prepay(count, cost) : undefined;
    if (payment !== undefined) return `${payment}loop${number}:for(;;){${turn}}\n`;
    const pause = writer.pause();
    const arrival = `if(go===${writer.jumpTargets})go=0;`;
    return `${arrival}loop${number}:for(;;){do{${turn}}while((fuel-=${cost})>0);${pause}}\n`;
  }

  /**
   * A short `for` subtracts its whole cost before it starts, so its iterations do not test the
   * fuel.
   */
  #prepay({ counter, iterations }: ForCounter, cost: number): string | undefined {
    const writer = this.#writer;
    const known = numberIn(iterations);
    if (known !== undefined && known * cost <= MAX_PLAIN_COST) {
      writer.cost += Math.max(known, 0) * cost;
      return '';
    }
    const { low, high } = storageOf(counter.type as Ordinal);
    if ((known ?? high - low + 1) * cost > MAX_PREPAID) return undefined;
    return writer.pauseIf(`(fuel-=${emitUnconverted(writer, iterations)}*${cost})<0`);
  }
}
