// The games that were played with a quiz, each with its report.

import { type Child, h } from "../dom";
import { drawing, icon } from "../icons";
import { keptGames } from "../kept";
import { language, t } from "../words";
import type { Draft } from "./draft";

export function reportsCard(draft: Draft): Child {
  const links = keptGames()
    .filter((game) => game.quiz === draft.id && game.isOver)
    .map(({ id, changed }) => {
      const when = new Date(changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
      return h("a", { class: "button", href: `#report/${id}` }, icon("chances"), when);
    });
  if (links.length === 0 || draft.quiz.rows.length === 0) return null;
  const heading = h("h2", {}, drawing("trophy"), t("reports"));
  return h("section", { class: "card reports" }, heading, h("div", { class: "row" }, ...links));
}
