// Quiet sounds, made of a few notes each.

import type { Cue } from "#wasm";
import { settings } from "../settings";

export type Sound = Cue | "dice" | "step" | "cheer" | "time";

/** Semitones above the A of 440 Hz, and the seconds from one to the next. */
const TUNES: Record<Sound, { notes: number[]; gap: number; wave?: OscillatorType }> = {
  dice: { notes: [-14, -9, -16, -11, -18], gap: 0.075, wave: "triangle" },
  step: { notes: [-2], gap: 0.04, wave: "triangle" },
  mark: { notes: [3], gap: 0.08, wave: "triangle" },
  onward: { notes: [3, 7, 10, 15], gap: 0.08 },
  backward: { notes: [7, 3, -1, -5, -9], gap: 0.09 },
  held: { notes: [-9, -14], gap: 0.18, wave: "triangle" },
  again: { notes: [10, 15], gap: 0.09 },
  question: { notes: [3, 1, 8], gap: 0.12 },
  right: { notes: [7, 10, 19], gap: 0.1 },
  wrong: { notes: [-5, -8], gap: 0.2, wave: "triangle" },
  cheer: { notes: [3, 7, 10, 15, 10, 15, 19], gap: 0.13 },
  time: { notes: [15, 10, 15, 10], gap: 0.16 },
};
const VOLUME = 0.09;

/** In seconds. Twelve pawns that step at once make the sound of one. */
const LEAST_GAP = 0.1;

let context: AudioContext | undefined;
const lastPlayed = new Map<Sound, number>();

/** Opening the device takes a while, so it is done before a move and not during one. */
export function prepareSound(): void {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // After a call or a locked screen iOS leaves it `interrupted`, and only a tap may wake it.
  if (context.state !== "running") context.resume().catch(() => {});
}

export function play(sound: Sound): void {
  if (!settings.sound || !context) return;
  if (context.currentTime < (lastPlayed.get(sound) ?? -1) + LEAST_GAP) return;
  lastPlayed.set(sound, context.currentTime);
  const { notes, gap, wave = "sine" } = TUNES[sound];
  for (const [index, note] of notes.entries()) {
    const start = context.currentTime + index * gap;
    const end = start + gap * 2.5;
    const voice = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    loudness.gain.exponentialRampToValueAtTime(0.0005, end);
    voice.connect(loudness).connect(context.destination);
    voice.onended = () => loudness.disconnect();
    voice.start(start);
    voice.stop(end);
  }
}
