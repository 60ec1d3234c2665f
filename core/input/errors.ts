/** A fault in what the user gave us. Its message is one line that names the cause, fit to show as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}
