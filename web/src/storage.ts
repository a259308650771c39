// What the browser keeps between visits. Every entry says its version; docs/browser.md lists them.

import { type Check, hasFields, isOneOf, parsed } from "./checks";

const PREFIX = "goose_game.";
const VERSION = 1;

/** What the browser would not store, which lasts as long as the tab. */
const unstored = new Map<string, string>();
let reportRefusal = () => {};
let promise: Promise<boolean> | undefined;

export function onRefusal(report: () => void): void {
  reportRefusal = report;
}

/** Whether something would be lost if the tab were closed. */
export function hasUnstored(): boolean {
  return unstored.size > 0;
}

/** A browser may forbid even a look at its storage. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function textOf(key: string): string | undefined {
  return unstored.get(key) ?? ifAllowed(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

function store(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    reportRefusal();
  }
}

/** An entry that fails the check, or is of another version, reads as missing and is left alone. */
export function read<T>(key: string, check: Check<T>): T | undefined {
  const isEntry = hasFields<{ version: number; value: T }>({ version: isOneOf([VERSION]), value: check });
  return parsed(textOf(key), isEntry)?.value;
}

/** If the browser will not store it, the page tells the players, and `read` still finds it. */
export function write(key: string, value: unknown): void {
  store(key, JSON.stringify({ version: VERSION, value }));
}

/** Returns what undoes it. */
export function remove(key: string): () => void {
  const text = textOf(key);
  unstored.delete(key);
  ifAllowed(() => localStorage.removeItem(PREFIX + key));
  return () => text !== undefined && store(key, text);
}

/** Tells when another tab writes or removes `key`, until `signal` is aborted. */
export function onChangeElsewhere(key: string, signal: AbortSignal, run: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && run(), { signal });
}

export function keysFrom(beginning: string): string[] {
  const own = (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...own.map((key) => key.slice(PREFIX.length)), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(beginning));
}

/** Asks the browser never to clear what is stored by itself, as Safari does after a week, and gives its answer. */
export function isKeptForGood(): Promise<boolean> {
  // A page that is not served securely has nobody to ask.
  promise ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
  return promise;
}

/** Notes what is half typed or chosen in this tab, so that a reload or another language keeps it. */
export function noteForTab(key: string, value: unknown): void {
  ifAllowed(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function notedForTab<T>(key: string, check: Check<T>): T | undefined {
  return ifAllowed(() => parsed(sessionStorage.getItem(PREFIX + key), check));
}

/** An id that no other tab will come upon. */
export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
