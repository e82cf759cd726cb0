// The --dialect option.

import { Option } from 'commander';
import { LANGUAGES } from '../languages/registry.ts';

export interface DialectOption {
  readonly dialect?: string;
}

export function dialectOption(): Option {
  const help = 'read the listing in this language (default: told from its text)';
  return new Option('--dialect <name>', help).choices(LANGUAGES.map(({ id }) => id));
}
