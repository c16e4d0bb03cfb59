export const EXIT = { ok: 0, refused: 1, usage: 2, interrupted: 130 } as const;

/** Ends the run with a message. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = EXIT.usage,
  ) {
    super(message);
  }
}

/** Ends the run when all has been said, or nothing need be. */
export class QuietFailure extends Failure {
  constructor(status: number) {
    super('', status);
  }
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'no permission',
  EPERM: 'no permission, or it is open in another program',
  EBUSY: 'it is open in another program',
  EEXIST: 'it already exists',
  EISDIR: 'it is a folder',
  ELOOP: 'its links go round in a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
  ERR_INVALID_ARG_VALUE: 'that is not a file name',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A system error in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? (error as Error).message;
}

export function failureTo(action: string, error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(`cannot ${action}: ${reasonOf(error)}`);
}

/** Runs a file operation, and fails as "cannot <action>: <reason>". */
export function attempt<Result>(action: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw failureTo(action, error);
  }
}
