// Which screen the address's fragment asks for. Back and Forward only ever change the screen.

import { h } from "./dom";
import { language, t } from "./words";

export interface Visit {
  /** The screen's own, empty element. */
  root: HTMLElement;
  /** What follows the route's name in the fragment, such as `/abc` or `?seed=1`. */
  rest: string;
  /** Aborted when the screen is left or drawn anew. */
  signal: AbortSignal;
}

/** It is run anew when the language changes, so it keeps what matters outside its elements. */
export type Screen = (visit: Visit) => void;

let routes: Record<string, Screen> = {};
let visit = new AbortController();
let root: HTMLElement | undefined;

/** The route `""` also takes every fragment that has no other. */
export function startRouter(screens: Record<string, Screen>): void {
  routes = screens;
  addEventListener("popstate", redraw);
  redraw();
}

/** `state` is `history.state` on that screen, also after a reload. */
export function go(fragment: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", `#${fragment}`);
  redraw();
}

/** Changes the address of the screen that is shown. */
export function rename(fragment: string): void {
  history.replaceState(history.state, "", `#${fragment}`);
}

export function setTitle(title: string): void {
  document.title = title;
}

export function redraw(): void {
  visit.abort();
  visit = new AbortController();
  const [, name = "", rest = ""] = /^#?([a-z]*)(.*)$/s.exec(location.hash) ?? [];
  const isFirst = root === undefined;
  root?.remove();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root = h("main", { tabindex: -1 });
  document.body.prepend(root);
  document.documentElement.lang = language();
  setTitle(t("app-title"));
  scrollTo(0, 0);
  if (!isFirst) root.focus({ preventScroll: true });
  routes[Object.hasOwn(routes, name) ? name : ""]?.({ root, rest, signal: visit.signal });
}
