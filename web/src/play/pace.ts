// The time that a move takes to show: the speed, reduced motion, and skipping to its end.

import { type Speed, settings } from "../settings";

const FACTORS: Record<Speed, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The pace of one playback. */
export class Pace {
  #factor = FACTORS[settings.speed] ?? 1;
  readonly #isStill = prefersStillness();
  readonly #running = new Set<Animation>();

  get isSkipped(): boolean {
    return this.#factor === 0;
  }

  /** Whether things are seen on their way. */
  get moves(): boolean {
    return !this.isSkipped && !this.#isStill;
  }

  skip(): void {
    this.#factor = 0;
    for (const animation of this.#running) animation.finish();
  }

  /** The element's own style must already be where the frames end. */
  async animate(
    element: Element,
    frames: Keyframe[],
    milliseconds: number,
    easing = "linear",
  ): Promise<void> {
    if (this.moves)
      await this.#run(element.animate(frames, { duration: milliseconds * this.#factor, easing }));
  }

  /** Time to read, which reduced motion leaves as it is. */
  async pause(milliseconds: number): Promise<void> {
    if (this.isSkipped) return;
    const timer = new Animation(new KeyframeEffect(null, null, milliseconds * this.#factor));
    timer.play();
    await this.#run(timer);
  }

  async #run(animation: Animation): Promise<void> {
    this.#running.add(animation);
    await animation.finished;
    this.#running.delete(animation);
  }
}
