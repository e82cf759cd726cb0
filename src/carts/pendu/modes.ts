// /WORDS and /DUEL: the game as the article describes it, outside the transcription. They differ
// only in where the secret comes from.

import type { Console } from '../../console/cartridge.ts';
import type { Input } from '../../console/input/input.ts';
import { parseKey } from '../../console/input/keys.ts';
import type { Program } from '../../console/program.ts';
import { PenduView, type Heading } from './view.ts';
import { askForKey, askForLine } from './prompts.ts';
import {
  isLost,
  isWon,
  lettersOf,
  masked,
  newRound,
  type Round,
  tryLetter,
  tryWhole,
} from './round.ts';
import { report } from './speech.ts';
import { TEXTS, type Texts } from './texts.ts';
import { characterOf, edit } from './typing.ts';
import { wordsIn } from './words.ts';

const nameOf = (input: Input): string =>
  input.kind === 'key' ? parseKey(input.key).base : input.kind;

class Match {
  readonly #console: Console;
  readonly #texts: Texts;
  readonly #view: PenduView;
  #won = 0;
  #played = 0;

  constructor(console: Console) {
    this.#console = console;
    this.#texts = TEXTS[console.language];
    this.#view = new PenduView(console.canvas, this.#texts);
  }

  *askSecret(): Program<string> {
    const { input, host } = this.#console;
    const texts = this.#texts;
    let line = '';
    let isShown = false;
    let message = texts.secret;
    host.announce(message);
    for (;;) {
      this.#view.showSecret(isShown ? line : '•'.repeat(line.length), {
        message,
        help: texts.secretHelp,
      });
      askForLine(this.#console, 'secret', line);
      const next = yield* input.next();
      const name = nameOf(next);
      if (name === 'Enter' && lettersOf(line) !== '') return line.trim();
      message = texts.secret;
      if (name === 'Enter') message = texts.noLetter;
      else if (name === 'click' || name === 'ArrowUp') isShown = !isShown;
      else if (name === 'Escape') line = '';
      else if (next.kind === 'key') {
        const edited = edit(line, next.key);
        line = edited.line;
        if (edited.refusal) message = texts[edited.refusal];
      }
      if (message !== texts.secret) host.announce(message);
    }
  }

  *play(secret: string, title: string): Program {
    const { input, host, language } = this.#console;
    const texts = this.#texts;
    let round = newRound(secret);
    let message = texts.start;
    this.#console.isGameOver = false;
    host.announce(title);
    while (!isWon(round) && !isLost(round)) {
      this.#view.showRound(round, this.#heading(title), { message, help: texts.playHelp });
      host.announce(`${message}. ${report(masked(round), round.errors, language)}`);
      askForKey(this.#console, 'letter');
      const key = yield* input.key();
      if (parseKey(key).base === 'Enter') [round, message] = yield* this.#guessWhole(round, title);
      else [round, message] = this.#guessLetter(round, characterOf(key) ?? '');
    }
    yield* this.#conclude(round, title);
  }

  #heading(title: string): Heading {
    return {
      title,
      score: this.#played > 0 ? `${this.#texts.wins} ${this.#won}/${this.#played}` : '',
    };
  }

  #guessLetter(round: Round, character: string): [Round, string] {
    const [next, verdict] = tryLetter(round, character);
    return [next, this.#texts[verdict](lettersOf(character).toUpperCase())];
  }

  *#guessWhole(round: Round, title: string): Program<[Round, string]> {
    const { input, host } = this.#console;
    const texts = this.#texts;
    let line = '';
    host.announce(`${texts.guess} ${texts.guessHelp}`);
    for (;;) {
      const message = this.#view.prompt(texts.guess, line);
      this.#view.showRound(round, this.#heading(title), { message, help: texts.guessHelp });
      askForLine(this.#console, 'guess', line);
      const key = yield* input.key();
      const { base } = parseKey(key);
      if (base === 'Escape') return [round, texts.start];
      if (base === 'Enter') break;
      ({ line } = edit(line, key));
    }
    const [next, verdict] = tryWhole(round, line);
    const messages = {
      found: texts.won,
      missed: texts.wrongGuess,
      repeated: texts.repeatedGuess,
      notALetter: texts.start,
    };
    return [next, messages[verdict]];
  }

  /** Letter keys do not start the next round, so an extra keystroke does not hide the answer. */
  *#conclude(round: Round, title: string): Program {
    const { input, host } = this.#console;
    const texts = this.#texts;
    const won = isWon(round);
    this.#console.isGameOver = true;
    this.#played++;
    if (won) this.#won++;
    this.#view.showRound(round, this.#heading(title), {
      message: won ? texts.won : texts.lost,
      help: texts.endHelp,
    });
    host.announce(`${won ? texts.won : texts.spokenLoss} ${round.secret}. ${texts.endHelp}`);
    askForKey(this.#console, 'end');
    while (!['Enter', ' ', 'click'].includes(nameOf(yield* input.next())));
  }
}

/** No word comes again until all have been played. */
export function* randomWords(console: Console): Program {
  const { crt, language } = console;
  const match = new Match(console);
  crt.randomize();
  for (;;) {
    for (const { word, theme } of crt.generator.shuffle(wordsIn(language)))
      yield* match.play(word, theme);
  }
}

export function* duel(console: Console): Program {
  const match = new Match(console);
  for (;;) yield* match.play(yield* match.askSecret(), TEXTS[console.language].duel);
}
