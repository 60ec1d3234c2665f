/** Hands tasks to workers, most urgent first. */
// @ts-types="comlink"
import { type Endpoint, type Remote, transfer, wrap } from "comlink/dist/esm/comlink.mjs";
import type { RendererHost, TracerWorker } from "../job.ts";
import { type KernelInputs, updatesFor } from "../kernel_inputs.ts";
import type { Tasks } from "./tasks.ts";
import { transferables } from "./transferables.ts";
import { WASM_BYTES } from "./wasm_bytes.ts";

interface Call extends CallOptions {
  start(tasks: Remote<Tasks>): Promise<void>;
  reject(reason: unknown): void;
}

export interface CallOptions {
  /** Lower goes first. */
  priority: number;
  /** What the kernel must hold for this call. */
  inputs?: KernelInputs;
  /** The job that it belongs to, for `abandon`. */
  signal?: AbortSignal;
  /** It takes only a few milliseconds, as an icon does. */
  isBrief?: boolean;
}

interface Member {
  worker: TracerWorker;
  tasks: Remote<Tasks>;
  running: Set<Call>;
  inputs?: KernelInputs;
}

/** With a second task in hand, a worker does not idle while the main thread is busy. More would delay an urgent one. */
const TASKS_IN_HAND = 2, BRIEF_TASKS_IN_HAND = 4;

export class WorkerPool {
  #members: Member[] = [];
  #waiting: Call[] = [];
  #size = 1;

  constructor(private readonly host: RendererHost) {}

  /** Whether any worker has a task. */
  get isBusy(): boolean {
    return this.#members.some(({ running }) => running.size > 0);
  }

  /** Starts workers until there are `count`, as far as the host has threads. The pool never shrinks. */
  grow(count: number): void {
    this.#size = Math.max(this.#size, Math.min(count, this.host.threads));
    while (this.#members.length < this.#size) {
      const worker = this.host.spawnWorker();
      worker.onerror = (event) => {
        event.preventDefault?.();
        this.#fail(member, event);
      };
      const member: Member = { worker, tasks: wrap<Tasks>(worker as Endpoint), running: new Set() };
      this.#members.push(member);
      member.tasks.load(WASM_BYTES).catch((error) => this.#fail(member, error));
    }
  }

  /** The typed arrays among `parameters` move to the worker. */
  run<Task extends keyof Tasks>(
    task: Task,
    parameters: Parameters<Tasks[Task]>,
    options: CallOptions,
  ): Promise<ReturnType<Tasks[Task]>> {
    options.signal?.throwIfAborted();
    this.grow(1);
    return new Promise((resolve, reject) => {
      const moving = parameters.map((value) =>
        typeof value === "object" ? transfer(value, transferables(value)) : value
      );
      const start = (tasks: Remote<Tasks>) => Reflect.apply(tasks[task], tasks, moving).then(resolve);
      const place = this.#waiting.findLastIndex((call) => call.priority <= options.priority) + 1;
      this.#waiting.splice(place, 0, { ...options, start, reject });
      this.#dispatch();
    });
  }

  /** Fails the calls of a job that was cancelled. The workers finish what they hold of it, unheard. */
  abandon(signal: AbortSignal): void {
    for (const call of this.#calls()) if (call.signal === signal) call.reject(signal.reason);
    this.#waiting = this.#waiting.filter((call) => call.signal !== signal);
  }

  /** Ends the workers, and fails every call. The next call starts new ones. */
  stop(reason: unknown): void {
    for (const call of this.#calls()) call.reject(reason);
    this.#waiting = [];
    for (const { worker } of this.#members.splice(0)) worker.terminate();
  }

  #calls(): Call[] {
    return [...this.#waiting, ...this.#members.flatMap(({ running }) => [...running])];
  }

  #fail(member: Member, { message }: { message: string }): void {
    if (!this.#members.includes(member)) return;
    this.stop(new Error(`a render worker stopped: ${message || "it may have run out of memory"}`));
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#members.length > 0) {
      const member = this.#members.reduce((idlest, next) => next.running.size < idlest.running.size ? next : idlest);
      const inHand = this.#waiting[0].isBrief ? BRIEF_TASKS_IN_HAND : TASKS_IN_HAND;
      // The last few tasks wait for whichever worker is free first.
      if (member.running.size >= (this.#waiting.length > this.#members.length ? inHand : 1)) return;
      const call = this.#waiting.shift()!;
      const fail = (error: Error) => this.#fail(member, error);
      if (call.inputs && call.inputs !== member.inputs) {
        member.tasks.update(updatesFor(call.inputs, member.inputs)).catch(fail);
        member.inputs = call.inputs;
      }
      member.running.add(call);
      call.start(member.tasks).then(() => {
        member.running.delete(call);
        this.#dispatch();
      }, fail);
    }
  }
}
