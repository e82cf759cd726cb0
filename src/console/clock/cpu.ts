/** The processors that a tape's header can name, from the slowest. */
export const CPUS = ['xt', '286', '386', '486'] as const;

export type Cpu = (typeof CPUS)[number];
