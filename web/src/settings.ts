// The players' preferences, which hold for every game.

import { isFlag, isOneOf, isRecord, isText } from "./checks";
import { read, write } from "./storage";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];
/** The seconds to think that a question can get, with 0 for no countdown. */
export const COUNTDOWNS = [0, 15, 30, 60] as const;

interface Settings {
  /** `null` follows the browser. */
  language: string | null;
  speed: Speed;
  sound: boolean;
  chances: boolean;
  countdown: (typeof COUNTDOWNS)[number];
}

/** A setting that is missing or damaged has its usual value. */
function storedSettings(): Settings {
  const { language, speed, sound, chances, countdown } = read("settings", isRecord) ?? {};
  return {
    language: isText(language) ? language : null,
    speed: isOneOf(SPEEDS)(speed) ? speed : "normal",
    sound: isFlag(sound) ? sound : true,
    chances: isFlag(chances) ? chances : false,
    countdown: isOneOf(COUNTDOWNS)(countdown) ? countdown : 0,
  };
}

export let settings: Readonly<Settings>;

export function loadSettings(): void {
  settings = storedSettings();
}

/** Another tab may have changed another setting meanwhile. */
export function changeSettings(change: Partial<Settings>): void {
  settings = { ...storedSettings(), ...change };
  write("settings", settings);
}
