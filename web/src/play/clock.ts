// What is left of a quiz's minutes, and the last round when they are up.

import { hasFields, isFlag, isNumber, isOneOf } from "../checks";
import { button } from "../controls";
import { fill, h } from "../dom";
import { drawing, icon } from "../icons";
import type { Keeper } from "../kept";
import { t } from "../words";
import { play } from "./sound";
import { everySecond } from "./ticking";

const MINUTE = 60_000;
const MORE_MINUTES = 5;

interface Reading {
  /** In milliseconds. */
  left: number;
  isPaused: boolean;
  lastRound: "ahead" | "begun" | "over";
}

const isReading = hasFields<Reading>({
  left: isNumber,
  isPaused: isFlag,
  lastRound: isOneOf(["ahead", "begun", "over"]),
});

/** It counts while its game is under way and on the screen, so a lesson can go on the next day. */
export class Clock {
  readonly element = h("button", { type: "button", class: "button clock", "data-key": "p" });
  readonly #full: Reading;
  readonly #keeper: Keeper;
  #reading: Reading;
  #isCounting = false;

  constructor(minutes: number, keeper: Keeper, signal: AbortSignal, onTimeUp: () => void) {
    this.#full = { left: minutes * MINUTE, isPaused: false, lastRound: "ahead" };
    this.#keeper = keeper;
    this.#reading = keeper.clock(isReading) ?? this.#full;
    this.element.addEventListener("click", () => this.#change({ isPaused: !this.isPaused }));
    everySecond(signal, (passed) => {
      if (!this.#isCounting || this.isPaused || this.#reading.left === 0) return;
      this.#change({ left: Math.max(0, this.#reading.left - passed) });
      if (this.#reading.left > 0) return;
      play("time");
      onTimeUp();
    });
  }

  get isPaused(): boolean {
    return this.#reading.isPaused;
  }

  setCounting(isCounting: boolean): void {
    this.#isCounting = isCounting;
    // The game may be kept under another id by now.
    this.#change({});
  }

  reset(): void {
    this.#change(this.#full);
  }

  endRound(): void {
    if (this.#reading.lastRound === "begun") this.#change({ lastRound: "over" });
  }

  /** What there is to decide before the next move, once the time is up. */
  card({ finish, playOn }: { finish: () => void; playOn: () => void }): HTMLElement | undefined {
    const { left, lastRound } = this.#reading;
    if (!this.#isCounting || left > 0 || lastRound === "begun") return undefined;
    const goOnWith = (change: Partial<Reading>) => () => {
      this.#change(change);
      playOn();
    };
    const first = { class: "primary big", "data-key": "enter" };
    const isOver = lastRound === "over";
    const extend = goOnWith({ ...this.#full, left: MORE_MINUTES * MINUTE });
    return h(
      "section",
      { class: "card time-up", "aria-labelledby": "time-up" },
      h(
        "div",
        { class: "card-body" },
        drawing(isOver ? "flag" : "hourglass"),
        h("h2", { id: "time-up", tabindex: -1 }, t(isOver ? "last-round-over" : "time-is-up")),
        h("p", {}, t("furthest-wins")),
      ),
      h(
        "footer",
        {},
        !isOver && button(t("one-last-round"), goOnWith({ lastRound: "begun" }), first),
        button(t("finish-now"), finish, { icon: "flag", ...(isOver && first) }),
        button(t("more-minutes", { minutes: MORE_MINUTES }), extend, { icon: "plus" }),
      ),
    );
  }

  #change(change: Partial<Reading>): void {
    this.#reading = { ...this.#reading, ...change };
    this.#keeper.keepClock(this.#reading);
    const { left, isPaused, lastRound } = this.#reading;
    const seconds = Math.ceil(left / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const face = lastRound === "begun" ? h("small", {}, t("last-round")) : h("span", { role: "timer" }, time);
    this.element.title = t(isPaused ? "resume-clock" : "pause-clock");
    this.element.ariaPressed = String(isPaused);
    this.element.classList.toggle("late", left < MINUTE);
    fill(this.element, icon(isPaused ? "pause" : "clock"), face);
  }
}
