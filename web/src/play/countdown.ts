// The time to think about a question. When it has run out, nothing happens but a sound.

import { fill, h } from "../dom";
import { icon } from "../icons";
import { latest } from "../program";
import { COUNTDOWNS, changeSettings, settings } from "../settings";
import { t } from "../words";
import { play } from "./sound";
import { everySecond } from "./ticking";

/** A tap on it takes the next length, which holds for later questions too. */
export function countdown(signal: AbortSignal, isPaused: () => boolean): HTMLElement {
  const nextSignal = latest(signal);
  const element = h("button", {
    type: "button",
    class: "button countdown",
    "data-key": "t",
    title: t("time-to-think"),
  });
  const draw = (seconds: number) => {
    const isOn = settings.countdown > 0;
    const face = isOn ? h("strong", { role: "timer" }, String(seconds)) : h("span", {}, t("time-to-think"));
    element.style.setProperty("--left", String(isOn ? seconds / settings.countdown : 0));
    element.classList.toggle("late", isOn && seconds === 0);
    fill(element, icon("hourglass"), face);
  };
  const begin = () => {
    let left = settings.countdown * 1000;
    draw(settings.countdown);
    everySecond(nextSignal(), (passed) => {
      if (left === 0 || isPaused()) return;
      left = Math.max(0, Math.round((left - passed) / 1000) * 1000);
      draw(left / 1000);
      if (left === 0) play("time");
    });
  };
  element.addEventListener("click", () => {
    changeSettings({ countdown: COUNTDOWNS[COUNTDOWNS.indexOf(settings.countdown) + 1] ?? 0 });
    begin();
  });
  begin();
  return element;
}
