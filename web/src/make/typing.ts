// Waiting for a pause in the typing.

const PAUSE_MILLISECONDS = 250;

/** Like `work`, it never settles once `signal` is aborted. */
export function afterTyping(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => setTimeout(() => !signal.aborted && resolve(), PAUSE_MILLISECONDS));
}
