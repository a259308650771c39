// The game itself, which is WebAssembly: unpacking it, and running its slow parts in workers.

import instantiate from "#wasm";
import type * as jobs from "./jobs";
import { t } from "./words";

/** Set by `tools/bundle.ts`. */
declare const WORKER_SCRIPT: string;

type Exports = typeof jobs;
export type Job = {
  [Name in keyof Exports]: Exports[Name] extends (...all: never[]) => unknown ? Name : never;
}[keyof Exports];
type Arguments<Name extends Job> = Parameters<Exports[Name]>;
type Result<Name extends Job> = Promise<ReturnType<Exports[Name]>>;

export type Order = { packed: string } | { module: WebAssembly.Module } | { job: Job; args: unknown[] };
export type Outcome = { value: unknown } | { error: string };

const MOST_WORKERS = 2;

let module: WebAssembly.Module;
let workerAddress: string;

/** The first worker unpacks it, which leaves the page's own thread free to get ready. */
export async function loadProgram(): Promise<void> {
  workerAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  // The worker starts while the rest of the page, which is the program, is being read.
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  worker.postMessage({ packed: document.getElementById("program")?.textContent ?? "" } satisfies Order);
  const bytes = await new Promise<ArrayBuffer>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(event.message);
  });
  module = await WebAssembly.compile(bytes);
  await instantiate({ module_or_path: module });
  idle.push(new Thread(worker));
}

/** A copy of the program on a thread of its own. It does its jobs in order. */
export class Thread {
  readonly #worker: Worker;
  readonly #waiting: ((outcome: Outcome) => void)[] = [];
  /** Set once the worker itself has failed, as when the browser has no memory for it. */
  #failure: { error: string } | undefined;

  constructor(worker = new Worker(workerAddress)) {
    this.#worker = worker;
    this.#worker.postMessage({ module } satisfies Order);
    this.#worker.onmessage = ({ data }: MessageEvent<Outcome>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#failure = { error: t("worker-failed") };
      for (const settle of this.#waiting.splice(0)) settle(this.#failure);
    };
  }

  run<Name extends Job>(job: Name, ...args: Arguments<Name>): Result<Name> {
    if (this.#failure) return Promise.reject(new Error(this.#failure.error));
    this.#worker.postMessage({ job, args } satisfies Order);
    return new Promise((resolve, reject) => {
      this.#waiting.push((outcome) => {
        if ("error" in outcome) reject(new Error(outcome.error));
        else resolve(outcome.value as Awaited<Result<Name>>);
      });
    });
  }

  /** Jobs that are still under way never settle. */
  end(): void {
    this.#worker.terminate();
  }
}

const idle: Thread[] = [];
const queue: (() => void)[] = [];
let busy = 0;

function startQueuedJobs(): void {
  while (busy < MOST_WORKERS && queue.length > 0) {
    queue.shift()?.();
  }
}

/**
 * Runs a function of the binding in a worker. Once `signal` is aborted the worker is ended and the promise never
 * settles, so that whatever awaits it just stops.
 */
export function work<Name extends Job>(
  signal: AbortSignal,
  job: Name,
  ...args: Arguments<Name>
): Result<Name> {
  return new Promise((resolve, reject) => {
    queue.push(() => {
      if (signal.aborted) return;
      const thread = idle.pop() ?? new Thread();
      const release = () => {
        signal.removeEventListener("abort", cancel);
        busy -= 1;
        // The jobs that the same signal cancels must have heard of it first.
        queueMicrotask(startQueuedJobs);
      };
      const cancel = () => {
        thread.end();
        release();
      };
      busy += 1;
      signal.addEventListener("abort", cancel);
      thread.run(job, ...args).then(
        (value) => {
          idle.push(thread);
          release();
          resolve(value);
        },
        (error: unknown) => {
          // A failure may have left its memory in any state.
          cancel();
          reject(error);
        },
      );
    });
    startQueuedJobs();
  });
}

/** For a job that is asked anew at every change: each call of the result cancels the signal that it gave before. */
export function latest(within: AbortSignal): () => AbortSignal {
  let last = new AbortController();
  within.addEventListener("abort", () => last.abort());
  return () => {
    last.abort();
    last = new AbortController();
    if (within.aborted) last.abort();
    return last.signal;
  };
}

/** What the binding has thrown, as a sentence. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** WebAssembly has no entropy of its own. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
