// DOS's error codes, which each language reports in its own way.

export const FAULTS = {
  badFunction: 1,
  fileNotFound: 2,
  pathNotFound: 3,
  tooManyFiles: 4,
  accessDenied: 5,
  badHandle: 6,
  badDrive: 15,
  currentFolder: 16,
  noMoreFiles: 18,
} as const;

export class DosFault extends Error {
  readonly code: number;

  constructor(code: number) {
    super();
    this.code = code;
  }
}

export function refuse(fault: keyof typeof FAULTS): never {
  throw new DosFault(FAULTS[fault]);
}

/** Does some work on the disk. If DOS refuses it, the result is that of `onFault`. */
export function attempt<Result, Other>(
  work: () => Result,
  onFault: (code: number) => Other,
): Result | Other {
  try {
    return work();
  } catch (error) {
    if (error instanceof DosFault) return onFault(error.code);
    throw error;
  }
}
