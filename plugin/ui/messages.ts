/** Telling the user what went wrong. */
import { InputError } from "../../core/input/mod.ts";

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const TERMINAL_ADVICE = / \([^()]* in a terminal\)/g;
const UUID = /"?\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\b"?/g;
const LONG_NUMBER = /\b\d+\.\d{7,}\b/g;

/** Core's messages are written for a terminal, to follow a file's name. */
export function sentence(message: string): string {
  const plain = message.replace(TERMINAL_ADVICE, "").replace(UUID, (_, uuid) => `"${nameOfUuid(uuid)}"`)
    .replace(LONG_NUMBER, (number) => String(Number(Number(number).toPrecision(4))));
  return capitalised(plain) + (/[.!?]$/.test(plain) ? "" : ".");
}

/** Shots of version 1 name parts by their uuids alone. */
export function nameOfUuid(uuid: string): string {
  return Object.hasOwn(OutlinerNode.uuids, uuid) ? OutlinerNode.uuids[uuid].name : uuid.replace(UUID, "a deleted part");
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function reportUnusable(name: string, error: unknown): void {
  Blockbench.showQuickMessage(`Cannot use ${name}. ${messageOf(error)}`, 6000);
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
