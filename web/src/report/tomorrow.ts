// The button that makes the next lesson's quiz.

import { button } from "../controls";
import { fill, h } from "../dom";
import { Draft, withIds } from "../make/draft";
import { goToStep } from "../make/frame";
import { anotherSeed } from "../make/quiz";
import { causeOf, latest, work } from "../program";
import { language, t } from "../words";
import type { PlayedQuiz } from ".";

/** With the place for what goes wrong. */
export function tomorrowButton({ save, quiz }: PlayedQuiz, within: AbortSignal): HTMLElement[] {
  const problem = h("p", { class: "problem", role: "alert" });
  const nextSignal = latest(within);
  const make = async () => {
    const today = Draft.of(quiz);
    const settings = today.isStored ? today.quiz.settings : null;
    try {
      const next = await work(
        nextSignal(),
        "nextQuiz",
        save,
        settings,
        anotherSeed(settings?.seed),
        language(),
      );
      const draft = Draft.of();
      draft.keep({ rows: withIds(next.rows), settings: next.settings });
      goToStep(draft, "play");
    } catch (error) {
      fill(problem, causeOf(error));
    }
  };
  return [button(t("make-tomorrow"), make, { class: "primary big", icon: "again" }), problem];
}
