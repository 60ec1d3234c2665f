/** A fault in what the user gave us. Its message is one line that names the cause, fit to show as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Throws `error` on. An `InputError` gets `subject` in front of its message. */
export function rethrowAbout(subject: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${subject}: ${error.message}`, { cause: error }) : error;
}

/** Gives an `InputError` back in place of throwing it. */
export function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
