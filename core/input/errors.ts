/** A fault in what the user gave us. Its message is one line that names the cause, fit to show as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** What to do with a Java, Bedrock, OBJ or glTF model. */
export const SAVE_AS_PROJECT = "for a model in another format, open it in Blockbench and save it as a .bbmodel";
