// How the quiz will be played: by the whole class at once, or in turns.

import { switchedSettings } from "#wasm";
import { h } from "../dom";
import { drawing } from "../icons";
import { t } from "../words";
import type { Draft } from "./draft";
import { field } from "./fields";

const WAYS = [
  { together: true, name: "way-together", picture: "flag" },
  { together: false, name: "way-turns", picture: "dice" },
] as const;

function switchTo(draft: Draft, together: boolean): void {
  draft.change({ settings: switchedSettings(draft.quiz.settings, together) });
}

/** The first thing that is asked. It follows the quiz until `signal` is aborted. */
export function wayCard(draft: Draft, signal: AbortSignal): HTMLElement {
  const option = ({ together, name, picture }: (typeof WAYS)[number]) => {
    const input = h("input", { type: "radio", name: "way", onchange: () => switchTo(draft, together) });
    const follow = () => {
      input.checked = draft.quiz.settings.together === together;
    };
    follow();
    draft.onHistory(signal, follow);
    draft.onReplaced(signal, follow);
    const words = [h("strong", {}, t(name)), h("small", {}, t(`${name}-note`))];
    return h("label", {}, input, h("span", {}, drawing(picture), ...words));
  };
  const options = h("div", {}, ...WAYS.map(option));
  return h(
    "section",
    { class: "card" },
    h("fieldset", { class: "choice way-choice" }, h("legend", {}, t("way")), options),
  );
}

/** Among the settings. */
export function wayField(draft: Draft, onSwitch: () => void): HTMLElement {
  const options = WAYS.map(({ together, name }) =>
    h("option", { selected: together === draft.quiz.settings.together }, t(name)),
  );
  const select = h("select", { id: "way", class: "one-line" }, ...options);
  select.addEventListener("change", () => {
    switchTo(draft, WAYS[select.selectedIndex]?.together === true);
    onSwitch();
  });
  return field(t("way"), select);
}
