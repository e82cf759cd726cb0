// Files for a program in a terminal: a path is typed at a prompt, dropped on the window or pasted.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import type { Gesture } from '../../console/input/input.ts';
import { explain, InputError, type Localized } from '../../console/text/locale.ts';
import { writeWhole } from '../output.ts';
import { NOT_A_FILE, OPEN, REPLACE, SAVE, SAVED, tooLarge } from './words.ts';

interface PromptHost {
  /** The largest file that the program takes. */
  readonly limit: number;
  send(file: Gesture): void;
  tell(words: Localized): void;
}

interface Prompt {
  readonly question: Localized;
  answer: string;
  accept(path: string): void;
}

const LONGEST_PATH = 4096;

const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, '');

/** A terminal quotes the path of a dropped file as a shell would want it. */
function pathOf(answer: string): string {
  if (existsSync(answer)) return answer;
  const text = answer.trim();
  const bare = /^(['"]).*\1$/.test(text) ? text.slice(1, -1) : text.replace(/\\([ ()'&])/g, '$1');
  return bare.replace(/^~(?=\/)/, homedir);
}

export class FilePrompt {
  prompt: Prompt | undefined;
  readonly #host: PromptHost;

  constructor(host: PromptHost) {
    this.#host = host;
  }

  askToOpen(): void {
    this.prompt = { question: OPEN, answer: '', accept: (path) => this.#open(path) };
  }

  /** The program only suggests a name. Nothing is written or replaced until the user confirms. */
  askToSave(name: string, text: string): void {
    const ask = (question: Localized, answer: string): void => {
      const accept = (path: string): void => {
        if (existsSync(path) && (question !== REPLACE || path !== answer))
          return ask(REPLACE, path);
        writeWhole(path, text);
        this.#host.tell(SAVED);
      };
      this.prompt = { question, answer, accept };
    };
    ask(SAVE, basename(withoutControls(name)).replace(/^\.+/, ''));
  }

  /** A key for the open prompt. */
  press(key: string): void {
    const { prompt } = this;
    if (!prompt) return;
    if (key === 'Escape' || key === 'Enter') this.prompt = undefined;
    if (key === 'Backspace') prompt.answer = prompt.answer.replace(/.$/su, '');
    else if (key === 'Ctrl+u') prompt.answer = '';
    else if (/^.$/u.test(key)) prompt.answer += key;
    else if (key === 'Enter' && prompt.answer !== '') {
      this.#attempt(() => prompt.accept(pathOf(prompt.answer)));
    }
  }

  /** A path goes to the prompt or is opened. Other text is a file's content. */
  paste(text: string): void {
    const isOneLine = text.length < LONGEST_PATH && !/[\r\n]/.test(text.trim());
    if (this.prompt && (isOneLine || this.prompt.question !== OPEN)) {
      this.prompt.answer += withoutControls(text).slice(0, LONGEST_PATH);
      return;
    }
    this.prompt = undefined;
    this.#attempt(() => {
      if (isOneLine && existsSync(pathOf(text))) return this.#open(pathOf(text));
      const bytes = new TextEncoder().encode(text.replace(/\r\n?/g, '\n'));
      this.#checkSize(bytes.length);
      this.#host.send({ kind: 'file', name: '', bytes });
    });
  }

  #open(path: string): void {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file?.isFile()) throw new InputError(NOT_A_FILE);
    this.#checkSize(file.size);
    const name = withoutControls(basename(path));
    this.#host.send({ kind: 'file', name, bytes: readFileSync(path) });
  }

  #checkSize(size: number): void {
    if (size > this.#host.limit) throw new InputError(tooLarge(this.#host.limit));
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#host.tell({ en: explain(error, 'en'), fr: explain(error, 'fr') });
    }
  }
}
