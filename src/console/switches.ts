// From the choices that a label offers to a program's arguments, and back.

import type { Choice, Label } from './label.ts';

/** `chosen` has the index of a choice for each switch. */
export function argsFor({ switches }: Label, chosen: readonly number[]): string[] {
  const choices = switches.map((option, index) => option.choices[chosen[index]]);
  return [
    ...choices.filter(({ comesFirst }) => comesFirst),
    ...choices.filter(({ comesFirst }) => !comesFirst),
  ].flatMap(({ args }) => args);
}

// A cartridge in plain JavaScript may leave its switches out.
function choicesIn({ switches = [] }: Partial<Label>, args: readonly string[]): Choice[] {
  const given = new Set(args.map((argument) => argument.toUpperCase()));
  const isGiven = (choice: Choice): boolean =>
    choice.args.every((argument) => given.has(argument.toUpperCase()));
  return switches.flatMap(({ choices }) => choices.findLast(isGiven) ?? []);
}

/** The label of the game that these arguments start. */
export function labelFor(label: Label, args: readonly string[]): Label {
  return choicesIn(label, args).reduce(
    (chosen, { controls = chosen.controls, summary = chosen.summary }) => ({
      ...chosen,
      controls,
      summary,
    }),
    label,
  );
}

export function hasSecretKeys(label: Label, args: readonly string[]): boolean {
  return choicesIn(label, args).some(({ secretKeys }) => secretKeys);
}
