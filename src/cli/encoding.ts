// The --encoding option, and the note shown when an 8-bit file is read without it.

import { InvalidArgumentError, Option } from 'commander';
import {
  EIGHT_BIT,
  type EightBit,
  type Encoding,
  encodingNamed,
} from '../console/text/encodings.ts';
import { warn } from './report.ts';

export interface EncodingOption {
  readonly encoding?: Encoding;
}

const CHOICES = `${EIGHT_BIT.join(', ')} or utf-8`;

function parseEncoding(name: string): Encoding {
  const encoding = encodingNamed(name);
  if (encoding) return encoding;
  throw new InvalidArgumentError(`It must be ${CHOICES}.`);
}

export function encodingOption(what = 'the listing'): Option {
  return new Option('--encoding <name>', `how ${what} is stored: ${CHOICES}`).argParser(
    parseEncoding,
  );
}

export function tellEncoding(path: string, assumed: EightBit | undefined): void {
  if (!assumed) return;
  const advice = `if its letters are wrong, give --encoding with one of ${EIGHT_BIT.join(', ')}`;
  warn(`${path}: note: this 8-bit file was read as ${assumed}; ${advice}`);
}
