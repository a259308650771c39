// The form in which a square gets its name, icon, text and effect.

import { quizLimits, type SquareEditor } from "#wasm";
import { hasFields, isText } from "../checks";
import { toggle } from "../controls";
import { fill, h } from "../dom";
import { drawing } from "../icons";
import { work } from "../program";
import { language, t } from "../words";
import { askInForm, field, stepper, textInput } from "./fields";
import { Unsaved } from "./unsaved";

type Choice = SquareEditor["effects"][number];

/** Few keyboards have a key for them. */
const ICONS = ["⭐", "🌈", "🚀", "🐸", "🌳", "🏰", "🎵", "📚", "🌋", "🎁"];

const DRAWINGS: Record<Choice["kind"], string> = {
  nothing: "flowers",
  question: "question",
  again: "die",
  forward: "leap",
  back: "turn-back",
  jump: "bridge",
  ladder: "ladder",
  snake: "snake",
  goose: "goose",
  rest: "hourglass",
  trap: "padlock",
};

type Words = Omit<SquareEditor["form"], "effect">;

const isWords = hasFields<Words>({ name: isText, icon: isText, text: isText });

interface Square {
  file: string;
  square: number;
  title: string;
}

/** `take` gets the changed file, and whether the square now does something else. */
export async function askForSquare(
  { file, square, title }: Square,
  signal: AbortSignal,
  take: (file: string, hasOtherEffect: boolean) => void,
): Promise<void> {
  const { form, effects } = await work(signal, "squareEditor", file, square);
  // A double tap asks twice.
  if (document.querySelector("dialog")) return;
  const limits = quizLimits(true);
  const { effect: savedEffect, ...saved } = form;
  const unsaved = new Unsaved(`square.${square}`, saved, isWords);
  const words = unsaved.found ?? saved;
  const effect = { ...savedEffect };
  const name = textInput(words.name, { maxlength: limits.nameLength });
  const icon = textInput(words.icon, { class: "icon-input" });
  const text = textInput(words.text, { maxlength: limits.textLength });
  const fields = () => ({ name: name.value, icon: icon.value, text: text.value });
  const textField = field(t("square-text"), text);
  const details = h("div", { class: "effect-details" });

  const setAmount = (amount: number) => {
    effect.amount = amount;
  };
  const setAgain = (again: boolean) => {
    effect.again = again;
  };
  const choose = ({ kind, amount, canEarnThrow, takesText }: Choice) => {
    effect.kind = kind;
    effect.amount = kind === savedEffect.kind ? savedEffect.amount : (amount?.usual ?? 0);
    textField.hidden = !takesText;
    fill(
      details,
      amount &&
        stepper({
          label: t("effect-amount", { what: amount.what }),
          value: effect.amount,
          range: amount.range,
          change: setAmount,
        }),
      canEarnThrow && toggle(t("then-again"), effect.again, setAgain),
    );
  };
  const option = (choice: Choice) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "effect",
        checked: choice.kind === effect.kind,
        onchange: () => choose(choice),
      }),
      h("span", {}, drawing(DRAWINGS[choice.kind]), t("effect-name", { effect: choice.kind })),
    );
  const chosen = effects.find((choice) => choice.kind === effect.kind);
  if (chosen) choose(chosen);

  const iconButton = (emoji: string) => {
    const pick = () => {
      icon.value = icon.value === emoji ? "" : emoji;
    };
    return h("button", { type: "button", onclick: pick }, emoji);
  };
  const dialog = askInForm({
    title,
    content: [
      chosen &&
        h(
          "fieldset",
          { class: "choice effects" },
          h("legend", {}, t("square-effect")),
          h("div", {}, ...effects.map(option)),
        ),
      details,
      h("div", { class: "name-and-icon" }, field(t("square-name"), name), field(t("square-icon"), icon)),
      h(
        "div",
        { class: "icon-picks", role: "group", "aria-label": t("square-icons") },
        ...ICONS.map(iconButton),
      ),
      textField,
    ],
    unsaved,
    fields,
    read: () => work(signal, "changeSquare", file, square, { ...fields(), effect }, language()),
    take: (changed) => take(changed, JSON.stringify(effect) !== JSON.stringify(savedEffect)),
  });
  dialog.classList.add("square-form");
  (dialog.querySelector<HTMLElement>(":checked") ?? name).focus();
}
