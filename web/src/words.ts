// The language, the page's labels, and the program's sentences as elements.

import { type Labels, label, languageFor, type Piece } from "#wasm";
import { h } from "./dom";
import { changeSettings, settings } from "./settings";

let current: string | undefined;

/** The code of the language in use. */
export function language(): string {
  current ??= languageFor([settings.language ?? "", ...navigator.languages]);
  return current;
}

export function setLanguage(code: string): void {
  current = code;
  changeSettings({ language: code });
}

/** The labels that take no arguments. */
export type PlainLabel = { [Name in keyof Labels]: Labels[Name] extends [] ? Name : never }[keyof Labels];

/** A message of `locales/<language>/web.ftl` or `make.ftl`. */
export function t<Name extends keyof Labels>(name: Name, ...args: Labels[Name]): string {
  return label(language(), name, args[0] ?? {});
}

export function percent(share: number): string {
  return share.toLocaleString(language(), { style: "percent" });
}

export function written(pieces: Piece[]): (Node | string)[] {
  return pieces.map(({ text, role, colour }) =>
    role === "plain" ? text : h("span", { class: `as-${role}`, "data-colour": colour }, text),
  );
}

export function spoken(pieces: Piece[]): string {
  return pieces.map((piece) => piece.text).join("");
}
