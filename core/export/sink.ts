/** Gets each item in turn and then `close`, or `abort` after any failure. A `WritableStream`'s writer is one. */
export interface Sink<Item> {
  write(item: Item): Promise<void>;
  close(): Promise<void>;
  abort(): Promise<void>;
}

/** Closes the sink after the last item, or aborts it after a failure. */
export async function drain<Item>(items: AsyncIterable<Item> | Iterable<Item>, sink: Sink<Item>): Promise<void> {
  try {
    for await (const item of items) await sink.write(item);
    await sink.close();
  } catch (error) {
    await sink.abort().catch(() => {});
    throw error;
  }
}
