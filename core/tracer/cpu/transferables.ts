/** The buffers of the typed arrays in a message, which can move between threads without a copy. */
export function transferables(message: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(message)) return [message.buffer as ArrayBuffer];
  return typeof message === "object" && message ? Object.values(message).flatMap(transferables) : [];
}
