// Which screen the address's fragment asks for. Back and Forward only ever change the screen, or close a dialog.

import { hasFields, isNumber } from "./checks";
import { h } from "./dom";
import { language, t } from "./words";

export interface Visit {
  /** The screen's own, empty element. */
  root: HTMLElement;
  /** What follows the route's name in the fragment, such as `/abc` or `?seed=1`. */
  rest: string;
  /** What `go` was given for it, also after a reload. */
  state: unknown;
  /** Aborted when the screen is left or drawn anew. */
  signal: AbortSignal;
}

/** It is run anew when the language changes, so it keeps what matters outside its elements. */
export type Screen = (visit: Visit) => void;

const isCounted = hasFields<{ depth: number }>({ depth: isNumber });

let routes: Record<string, Screen> = {};
let visit = new AbortController();
let root: HTMLElement | undefined;
/** How far into the tab's history the screen lies, which tells Back from Forward. */
let depth = 0;

/** The route `""` also takes every fragment that has no other. */
export function startRouter(screens: Record<string, Screen>): void {
  routes = screens;
  addEventListener("popstate", onTravel);
  arrive();
}

function arrive(): void {
  if (!isCounted(history.state)) history.replaceState({ depth: depth + 1 }, "");
  depth = history.state.depth;
  redraw();
}

function onTravel(): void {
  const steps = isCounted(history.state) ? history.state.depth - depth : 1;
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  if (steps < 0 && dialog) {
    dialog.close();
    history.go(-steps);
  } else if (steps !== 0) {
    arrive();
  }
}

export function go(fragment: string, { replace = false, state = null as unknown } = {}): void {
  if (!replace) depth += 1;
  history[replace ? "replaceState" : "pushState"]({ depth, state }, "", `#${fragment}`);
  redraw();
}

/** Changes the address of the screen that is shown. */
export function rename(fragment: string): void {
  if (location.hash === `#${fragment}`) return;
  try {
    history.replaceState(history.state, "", `#${fragment}`);
  } catch {
    // WebKit refuses more than a hundred in ten seconds. The next call makes up for it.
  }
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
  const screen = routes[Object.hasOwn(routes, name) ? name : ""];
  screen?.({ root, rest, state: history.state?.state, signal: visit.signal });
}
