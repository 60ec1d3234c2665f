/** Hands tasks to workers, most urgent first. */
import type { RendererHost, TracerWorker } from "../job.ts";
import type { KernelInputs } from "../prepare/stage.ts";
import type { Tasks } from "../worker.ts";
import { transferables } from "./transferables.ts";

interface Call {
  task: keyof Tasks;
  parameters: unknown[];
  /** Lower goes first. */
  priority: number;
  /** What the kernel must have bound for this call. */
  inputs?: KernelInputs;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

interface Member {
  worker: TracerWorker;
  /** Replies come in the order of the calls. Binding is a call that nobody waits for. */
  running: (Call | undefined)[];
  inputs?: KernelInputs;
}

/** With a second task in hand, a worker does not idle while the main thread is busy. */
const TASKS_IN_HAND = 2;

export class WorkerPool {
  #members: Member[] = [];
  #waiting: Call[] = [];

  constructor(private readonly host: RendererHost) {}

  start(): void {
    while (this.#members.length < this.host.threads) {
      const member: Member = { worker: this.host.spawnWorker(), running: [] };
      member.worker.onmessage = ({ data }) => {
        member.running.shift()?.resolve(data);
        this.#dispatch();
      };
      member.worker.onerror = (event) => {
        event.preventDefault?.();
        this.stop(new Error(`a render worker stopped: ${event.message || "it may have run out of memory"}`));
      };
      this.#members.push(member);
    }
  }

  /** The typed arrays among `parameters` move to the worker. */
  run<Task extends keyof Tasks>(
    task: Task,
    parameters: Parameters<Tasks[Task]>,
    { priority = -1, inputs }: { priority?: number; inputs?: KernelInputs } = {},
  ): Promise<ReturnType<Tasks[Task]>> {
    this.start();
    return new Promise((resolve, reject) => {
      const place = this.#waiting.findLastIndex((call) => call.priority <= priority) + 1;
      this.#waiting.splice(place, 0, { task, parameters, priority, inputs, resolve, reject });
      this.#dispatch();
    });
  }

  /** Fails every call that is not answered yet. The workers finish what they hold, unheard. */
  abandon(reason: unknown): void {
    for (const call of this.#waiting.splice(0)) call.reject(reason);
    for (const { running } of this.#members) running.forEach((call) => call?.reject(reason));
  }

  /** Ends the workers. The next call starts new ones. */
  stop(reason: unknown): void {
    this.abandon(reason);
    for (const { worker } of this.#members.splice(0)) worker.terminate();
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#members.length > 0) {
      const member = this.#members.reduce((idlest, next) =>
        next.running.length < idlest.running.length ? next : idlest
      );
      // The last few tasks wait for whichever worker is free first.
      if (member.running.length >= (this.#waiting.length > this.#members.length ? TASKS_IN_HAND : 1)) return;
      const call = this.#waiting.shift()!;
      if (call.inputs && call.inputs !== member.inputs) this.#bind(member, call.inputs);
      member.running.push(call);
      member.worker.postMessage({ task: call.task, parameters: call.parameters }, transferables(call.parameters));
    }
  }

  /** Sends only what the worker does not have: a new view needs no new scene, and a new pose no new texels. */
  #bind(member: Member, inputs: KernelInputs): void {
    const changed = Object.entries(inputs).filter(([key, value]) =>
      value !== member.inputs?.[key as keyof KernelInputs]
    );
    member.inputs = inputs;
    member.running.push(undefined);
    member.worker.postMessage({ task: "bindInputs", parameters: [Object.fromEntries(changed)] }, []);
  }
}
