// The title, the teams and the minutes, with the rest folded away.

import { builtInBoards, type QuizSettings, quizLimits } from "#wasm";
import { choice } from "../controls";
import { h } from "../dom";
import { language, type PlainLabel, t } from "../words";
import { field, stepper, textInput } from "./fields";
import type { Quiz } from "./quiz";

type NumberSetting = "teams" | "minutes" | "secondsPerThrow" | "secondsPerQuestion" | "rightPercent" | "seed";

/** `field` names the one that it was typed into, if it was. */
type Change = (change: Partial<QuizSettings>, field?: string) => void;

interface Listeners {
  change: Change;
  /** For the settings that mean another board altogether. */
  replaceBoard: Change;
}

export function settingsForm(
  { settings, rows }: Quiz,
  isUnfolded: boolean,
  { change, replaceBoard }: Listeners,
): HTMLElement[] {
  const hasQuestions = rows.length > 0;
  const isTogether = settings.together && hasQuestions;
  const limits = quizLimits(isTogether);
  const ranges: Record<NumberSetting, [number, number]> = {
    teams: limits.teams,
    minutes: limits.minutes,
    secondsPerThrow: limits.seconds,
    secondsPerQuestion: limits.seconds,
    rightPercent: [1, 100],
    seed: [0, 2 ** 32 - 1],
  };
  const number = (setting: NumberSetting, label: PlainLabel, step: number, take = change) =>
    stepper({
      label: t(label),
      value: settings[setting],
      range: ranges[setting],
      step,
      change: (value, field) => take({ [setting]: value }, field),
    });

  const title = textInput(settings.title, { id: "quiz-title", maxlength: limits.nameLength });
  title.addEventListener("input", () => change({ title: title.value }, title.id));

  const teams = isTogether ? number("teams", "teams", 1) : fewTeams(settings.teams, limits.teams, change);
  const minutes = number("minutes", "minutes", 5);
  const ownTime = h("p", { class: "note" }, t("own-time"));
  const seed = number("seed", "board-number", 1, replaceBoard);
  const showFieldsFor = (builtIn: string | null) => {
    minutes.hidden = builtIn !== null;
    seed.hidden = builtIn !== null;
    ownTime.hidden = builtIn === null;
  };
  showFieldsFor(settings.builtIn);

  const traditional = builtInBoards(language()).map(({ name, title, summary }) =>
    h("option", { value: name, selected: name === settings.builtIn }, `${title} · ${summary}`),
  );
  const kind = h(
    "select",
    { class: "one-line" },
    h("option", { value: "" }, t("new-board")),
    h("optgroup", { label: t("traditional-boards") }, ...traditional),
  );
  kind.addEventListener("change", () => {
    const builtIn = kind.value || null;
    showFieldsFor(builtIn);
    replaceBoard({ builtIn });
  });

  const more = h(
    "details",
    { open: isUnfolded },
    h("summary", {}, t("more-settings")),
    number("secondsPerThrow", "seconds-per-throw", 1),
    hasQuestions && number("secondsPerQuestion", "seconds-per-question", 5),
    hasQuestions && number("rightPercent", "right-percent", 5),
    seed,
  );
  return [field(t("quiz-title"), title), teams, minutes, ownTime, field(t("board-kind"), kind), more];
}

function fewTeams(teams: number, [fewest, most]: [number, number], change: Change): HTMLElement {
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => String(fewest + index));
  const options = counts.map((count): [string, string] => [count, count]);
  return choice(t("teams"), options, String(teams), (count) => change({ teams: Number(count) }));
}
