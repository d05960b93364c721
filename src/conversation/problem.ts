export type ProblemCode =
  | 'signed-out'
  | 'not-found'
  | 'rate-limited'
  | 'unreachable'
  | 'unknown-shape'
  | 'too-large'
  | 'storage-full'
  | 'failed';

/** A failure that is told to the user as it stands: `message` is a sentence that names the cause. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

/** By its shape, since a Problem that comes from the worker has lost its class. */
export const isProblem = (error: unknown): error is Problem =>
  error instanceof Error && 'code' in error && typeof error.code === 'string';

export const asProblem = (error: unknown): Problem =>
  isProblem(error) ? error : new Problem('failed', describeError(error));

export const describeError = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
