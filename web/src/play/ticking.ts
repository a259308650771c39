// The passing of time, for the clock and the countdown.

/** A tab in the background ticks once a minute. After a longer gap the device has slept, which counts for nothing. */
const LONGEST_GAP = 120_000;

/** Tells `tick` how many milliseconds have passed, until `signal` is aborted. */
export function everySecond(signal: AbortSignal, tick: (passed: number) => void): void {
  let before = Date.now();
  const timer = setInterval(() => {
    const passed = Date.now() - before;
    before += passed;
    if (passed > 0 && passed <= LONGEST_GAP) tick(passed);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
