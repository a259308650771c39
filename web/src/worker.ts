// The other end of a `Thread`.

import * as wasm from "#wasm";
import type { Order, Outcome } from "./program";

function outcomeOf(job: () => unknown): Outcome {
  try {
    return { value: job() };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) {
    wasm.initSync({ module: order.module });
  } else {
    const job = Reflect.get(wasm, order.job) as (...args: unknown[]) => unknown;
    self.postMessage(outcomeOf(() => job(...order.args)));
  }
};
