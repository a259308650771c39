// What the browser keeps between visits. Every entry says its version; docs/browser.md lists them.

const PREFIX = "goose_game.";
const VERSION = 1;

/** What the browser would not store, which lasts as long as the tab. */
const unstored = new Map<string, string>();
let reportRefusal = () => {};

export function onRefusal(report: () => void): void {
  reportRefusal = report;
}

/** Whether something would be lost if the tab were closed. */
export function hasUnstored(): boolean {
  return unstored.size > 0;
}

/** An entry that is damaged, or of another version, reads as missing and is left alone. */
export function read<T>(key: string): T | undefined {
  try {
    const entry = JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    return entry?.version === VERSION ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the browser has stored it. If not, the page tells the players, and `read` still finds it. */
export function write(key: string, value: unknown): boolean {
  const text = JSON.stringify({ version: VERSION, value });
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    reportRefusal();
    return false;
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** Tells when another tab writes or removes `key`, until `signal` is aborted. */
export function onChangeElsewhere(key: string, signal: AbortSignal, run: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && run(), { signal });
}

export function keysFrom(beginning: string): string[] {
  return [...new Set([...storedKeys(), ...unstored.keys()])].filter((key) => key.startsWith(beginning));
}

function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** An id that no other tab will come upon. */
export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
