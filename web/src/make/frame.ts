// What the three steps have in common: the way between them.

import { button, topBar } from "../controls";
import { type Child, fill, h } from "../dom";
import { drawing } from "../icons";
import { go, setTitle, type Visit } from "../router";
import { t } from "../words";
import type { Draft } from "./draft";

const STEPS = ["questions", "board", "play"] as const;
export type Step = (typeof STEPS)[number];

export function fragmentOf(draft: Draft, step: Step): string {
  return `make/${draft.id}/${step}`;
}

export function goToStep(draft: Draft, step: Step): void {
  if (!draft.isStored) draft.keep({});
  go(fragmentOf(draft, step));
}

/** `leave` is called with the step that the maker asks for. */
export function showStep(
  { root }: Visit,
  shown: Step,
  leave: (step: Step) => void,
  ...content: Child[]
): void {
  const item = (step: Step, index: number) =>
    h(
      "li",
      {},
      h(
        "button",
        {
          type: "button",
          "aria-current": step === shown && "step",
          onclick: () => step !== shown && leave(step),
        },
        h("span", { class: "step-number" }, String(index + 1)),
        h("span", {}, t(`step-${step}`)),
      ),
    );
  const steps = h("nav", { class: "steps", "aria-label": t("steps") }, h("ol", {}, ...STEPS.map(item)));
  root.className = "make meadow";
  setTitle(`${t(`step-${shown}`)} · ${t("make-quiz")}`);
  fill(root, topBar(t("make-quiz"), steps), h("div", { class: `step step-${shown}` }, ...content));
}

/** The large button that leads on. */
export function onward(label: string, run: () => void): HTMLElement {
  return h("div", { class: "onward" }, button(label, run, { class: "primary big", icon: "next" }));
}

/** What shows while the board is being made. */
export function waiting(): Child[] {
  return [drawing("goose"), h("p", {}, t("making-board"))];
}
