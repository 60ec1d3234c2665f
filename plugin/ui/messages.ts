/** Telling the user what went wrong. */
import { InputError } from "../../core/input/mod.ts";

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Core's messages are written to follow a file's name. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.!?]$/.test(message) ? "" : ".");
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** Runs what a button does. A fault in the user's input becomes a message. */
export function reporting(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    Blockbench.showQuickMessage(messageOf(error), 3000);
  }
}
