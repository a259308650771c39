// The controls that every screen shares.

import { languages } from "#wasm";
import { type Attributes, type Child, fill, h } from "./dom";
import { type IconName, icon } from "./icons";
import { go, redraw } from "./router";
import { language, setLanguage, t } from "./words";

const TOAST_MILLISECONDS = 9000;

interface ButtonLook extends Attributes {
  icon?: IconName;
  /** Any of `primary`, `good`, `bad`, `big` and `quiet`. */
  class?: string;
}

export function button(label: string, onclick: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const { icon: name, ...attributes } = look;
  return h(
    "button",
    { type: "button", ...attributes, class: `button ${look.class ?? ""}`, onclick },
    name && icon(name),
    h("span", {}, label),
  );
}

/** A round button, whose label is its tooltip. */
export function iconButton(
  name: IconName,
  label: string,
  onclick: () => void,
  extraClass = "",
): HTMLButtonElement {
  const attributes = {
    type: "button",
    class: `button round ${extraClass}`,
    "aria-label": label,
    title: label,
  };
  return h("button", { ...attributes, onclick }, icon(name));
}

export function homeButton(): HTMLButtonElement {
  return iconButton("home", t("all-games"), () => go("games"), "home-button");
}

let choiceGroups = 0;

/** One of a few, side by side. */
export function choice<Value extends string>(
  legend: string,
  options: [Value, string][],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const name = `choice-${choiceGroups++}`;
  const option = ([value, label]: [Value, string]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      h("span", {}, label),
    );
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...options.map(option)));
}

export function toggle(label: string, isOn: boolean, change: (isOn: boolean) => void): HTMLElement {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked: isOn,
    onchange: () => change(box.checked),
  });
  return h("label", { class: "switch" }, label, box);
}

export function languagePicker(): HTMLElement {
  const options = languages().map(({ code, name }) =>
    h("option", { value: code, lang: code, selected: code === language() }, name),
  );
  const select = h("select", { "aria-label": t("language-choice") }, ...options);
  select.addEventListener("change", () => {
    setLanguage(select.value);
    redraw();
    document.querySelector<HTMLElement>("main .language select")?.focus();
  });
  return h("div", { class: "language" }, icon("globe"), select);
}

/** The head of a screen: the way home, its title and the language. */
export function topBar(title: string, ...more: Child[]): HTMLElement {
  return h(
    "header",
    { class: "top-bar" },
    homeButton(),
    h("h1", { dir: "auto" }, title),
    ...more,
    languagePicker(),
  );
}

function openCard(title: string, body: HTMLElement): HTMLDialogElement {
  const close = iconButton("close", t("close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": title, onclose: () => dialog.remove() },
    h("header", {}, h("h2", { dir: "auto" }, title), close),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Opens a modal card, which Escape, its button or a tap beside it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = openCard(title, h("div", { class: "dialog-body", tabindex: 0 }, ...content));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  return dialog;
}

/** A modal card with fields. A tap beside it leaves it open, since what was typed would be lost. */
export function openForm(title: string, ...content: Child[]): HTMLDialogElement {
  return openCard(title, h("div", { class: "dialog-body" }, ...content));
}

/** Shows a message of the program as it stands, line by line. */
export function showProblem(title: string, cause: string): void {
  openDialog(title, h("p", { class: "problem", role: "alert" }, cause));
}

const warnings = h("div");
const toasts = h("div", { role: "status" });
const announcer = h("div", { class: "unseen", role: "status", id: "announcer" });
let toastTimer: number | undefined;

export function addLiveRegions(): void {
  document.body.append(h("div", { class: "toasts" }, warnings, toasts), announcer);
}

function closeButton(place: HTMLElement): HTMLElement {
  return iconButton("close", t("close"), () => fill(place), "quiet");
}

/** A short message that goes by itself, with at most one thing to do about it. */
export function toast(message: string, action?: { label: string; run: () => void }): void {
  const act = () => {
    fill(toasts);
    action?.run();
  };
  const offer = action && button(action.label, act);
  fill(toasts, h("div", { class: "toast" }, h("p", {}, message), offer, closeButton(toasts)));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(toasts), TOAST_MILLISECONDS);
}

/** A message that stays until it is closed. */
export function warn(message: string): void {
  const attributes = { class: "toast warning", role: "alert" };
  fill(warnings, h("div", attributes, h("p", {}, message), closeButton(warnings)));
}

/** Says something to a screen reader only. */
export function announce(text: string): void {
  fill(announcer, h("p", {}, text));
}
