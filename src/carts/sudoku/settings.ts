// The level and the rule for errors: from the switches, or else as the player last chose them.

import type { Console } from '../../console/cartridge.ts';
import type { Store } from '../../console/storage/store.ts';
import { type Level, LEVELS } from './logic/levels.ts';
import type { ErrorRule } from './rules/game.ts';

export interface Settings {
  /** The level of new grids. */
  readonly level: Level;
  readonly errorRule: ErrorRule;
}

export interface Start extends Settings {
  readonly onSample: boolean;
  /** Switches that mean nothing here. */
  readonly unknown: readonly string[];
}

const STORE_KEY = 'settings';

function levelOf(text: string | undefined): Level | undefined {
  const name = text === 'intermediate' ? 'medium' : text;
  return LEVELS.find((level, index) => name === level || name === String(index + 1));
}

export function errorRuleOf(text: string | undefined): ErrorRule | undefined {
  if (text === 'counted' || text === 'hidden') return text;
  return /^[1-9]\d?$/.test(text ?? '') ? Number(text) : undefined;
}

function storedSettings(store: Store): Settings {
  const stored = /^1 (\w+) (\w+)$/.exec(store.get(STORE_KEY) ?? '');
  return {
    level: levelOf(stored?.[1]) ?? 'beginner',
    errorRule: errorRuleOf(stored?.[2]) ?? 'counted',
  };
}

export function readSettings({ args, store }: Pick<Console, 'args' | 'store'>): Start {
  let level: Level | undefined;
  let errorRule: ErrorRule | undefined;
  let onSample = false;
  const unknown: string[] = [];
  for (const argument of args) {
    const [name, value] = argument.toLowerCase().split('=');
    if (name === '/level' && levelOf(value)) level = levelOf(value);
    else if (name === '/errors' && errorRuleOf(value)) errorRule = errorRuleOf(value);
    else if (name === '/sample') onSample = true;
    else unknown.push(argument);
  }
  if (level && errorRule) return { level, errorRule, onSample, unknown };
  const stored = storedSettings(store);
  return {
    level: level ?? stored.level,
    errorRule: errorRule ?? stored.errorRule,
    onSample,
    unknown,
  };
}

/**
 * Stores only what the player chose: the run's other settings may come from someone else's tape.
 */
export function keepSettings(store: Store, chosen: Partial<Settings>): void {
  const { level, errorRule } = { ...storedSettings(store), ...chosen };
  store.set(STORE_KEY, `1 ${level} ${errorRule}`);
}
