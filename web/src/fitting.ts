// Text that is as large as its room allows.

/** How often the search for a size halves its range. */
const STEPS = 4;

function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

/** Sets `--fit` on `box` as high as will fit, between 0 and 1. The style sheet makes a size of letters of it. */
export function fitText(box: HTMLElement, isTooLarge = () => overflows(box)): void {
  const fits = (fit: number) => {
    box.style.setProperty("--fit", String(fit));
    return !isTooLarge();
  };
  if (fits(1)) return;
  let best = 0;
  for (let step = 1; step <= STEPS; step++) {
    const tried = best + 2 ** -step;
    if (fits(tried)) best = tried;
  }
  box.style.setProperty("--fit", String(best));
}

/** Runs `fit` before the next frame when `room` has changed its size, or when the result has been called. */
export function whenResized(room: HTMLElement, fit: () => void): () => void {
  let frame = 0;
  const ask = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  new ResizeObserver(ask).observe(room);
  return ask;
}
