// The other end of a `Thread`.

import * as jobs from "./jobs";
import type { Order, Outcome } from "./program";

function outcomeOf(job: () => unknown): Outcome {
  try {
    return { value: job() };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/** `packed` is the program as gzip, in Base64. */
async function unpack(packed: string): Promise<void> {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) {
    bytes[index] = letters.charCodeAt(index);
  }
  // Not a blob, which WebKit lets no worker read where the page is a file.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const program = await new Response(unpacked).arrayBuffer();
  self.postMessage(program, { transfer: [program] });
}

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ("packed" in order) {
    unpack(order.packed).catch(reportError);
  } else if ("module" in order) {
    jobs.initSync({ module: order.module });
  } else {
    const job = Reflect.get(jobs, order.job) as (...args: unknown[]) => unknown;
    self.postMessage(outcomeOf(() => job(...order.args)));
  }
};
