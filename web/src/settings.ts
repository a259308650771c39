// The players' preferences, which hold for every game.

import { read, write } from "./storage";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

interface Settings {
  /** `null` follows the browser. */
  language: string | null;
  speed: Speed;
  sound: boolean;
  chances: boolean;
}

const USUAL: Settings = { language: null, speed: "normal", sound: true, chances: false };

export const settings: Settings = { ...USUAL };

export function loadSettings(): void {
  Object.assign(settings, read<Partial<Settings>>("settings"));
}

export function changeSettings(change: Partial<Settings>): void {
  write("settings", Object.assign(settings, change));
}
