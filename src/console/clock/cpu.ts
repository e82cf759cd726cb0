/** The processors that a tape's header can name, from the slowest. */
export const CPUS = ['xt', '286', '386', '486'] as const;

export type Cpu = (typeof CPUS)[number];

/** What a player calls a machine with no `cpu`. */
export const UNLIMITED = 'unlimited';

/** The processor that a player has chosen by name, or without a choice the usual one. */
export function cpuChosen(name: string | undefined, usual: Cpu | undefined): Cpu | undefined {
  if (!usual || name === UNLIMITED) return undefined;
  return CPUS.find((cpu) => cpu === name) ?? usual;
}
