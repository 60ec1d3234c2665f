import { InputError } from "./errors.ts";

export const isDataUrl = (text: string): boolean => text.startsWith("data:");

/** Undefined for text that is no data URL. */
export function dataUrlBytes(url: string): Uint8Array | undefined {
  try {
    return isDataUrl(url) ? Uint8Array.fromBase64(url.slice(url.indexOf(",") + 1)) : undefined;
  } catch {
    throw new InputError("damaged data");
  }
}
