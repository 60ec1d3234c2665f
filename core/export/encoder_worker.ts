/** The entry module of the worker behind `workerEncoder`. */
import { encode } from "./encode.ts";
import type { EncodeReply, EncodeRequest } from "./worker_encoder.ts";

const scope = globalThis as unknown as {
  onmessage: (event: { data: EncodeRequest }) => void;
  postMessage(reply: EncodeReply): void;
};

scope.onmessage = ({ data: { id, task } }) =>
  encode(task).then(
    (bytes) => scope.postMessage({ id, bytes }),
    (error) => scope.postMessage({ id, failure: String(error) }),
  );
