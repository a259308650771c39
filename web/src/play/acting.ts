// Acts out the moves of a race with the dice, the pawns and the story.

import type { Beat, DiceKind, Playback, Scene } from "#wasm";
import type { BoardStage } from "./board";
import { DiceTray } from "./dice";
import type { Pace } from "./pace";
import type { Panel } from "./panel";
import { play } from "./sound";

/** In milliseconds. */
const AFTER_A_BEAT = 240;
const BETWEEN_MOVES = 650;

function lastThrowOf(beats: Beat[]): number[] | undefined {
  return beats.findLast((beat) => beat.dice.length > 0)?.dice;
}

export class Actors {
  /** Where players take turns, they share the dice. In rounds each has their own, beside their name. */
  readonly tray: DiceTray;
  readonly #dice: DiceKind;
  readonly #isTogether: boolean;
  readonly #stage: BoardStage;
  readonly #panel: Panel;

  constructor({ dice, together }: { dice: DiceKind; together: boolean }, stage: BoardStage, panel: Panel) {
    this.tray = new DiceTray(dice);
    this.#dice = dice;
    this.#isTogether = together;
    this.#stage = stage;
    this.#panel = panel;
  }

  /** `scene` is where the playback ends. */
  async act(scene: Scene, { squares, beats }: Playback, pace: Pace): Promise<void> {
    this.#stage.rewind(scene, squares);
    const lanes = scene.players.map((_, seat) => beats.filter((beat) => beat.seat === seat));
    await Promise.all(lanes.map((lane, seat) => this.#actLane(lane, seat, pace)));
    const others = beats.filter((beat) => beat.seat === null);
    await this.#actInTurn(others, scene, pace);
    await pace.pause(scene.results ? 500 : 100);
  }

  /** Leaves the dice as they have fallen. */
  showDice({ play, players }: Scene, playback: Playback | null): void {
    if (play.family === "race") this.tray.show(play.lastThrow);
    players.forEach((_, seat) => {
      const faces = lastThrowOf(playback?.beats.filter((beat) => beat.seat === seat) ?? []);
      if (faces) this.#trayOf(seat).show(faces);
    });
  }

  #trayOf(seat: number): DiceTray {
    if (!this.#isTogether) return this.tray;
    const tray = new DiceTray(this.#dice);
    this.#panel.showBeside(seat, tray.element);
    return tray;
  }

  /** One pawn's part of a round. The story tells the round when all have arrived. */
  async #actLane(beats: Beat[], seat: number, pace: Pace): Promise<void> {
    for (const beat of beats) {
      if (pace.isSkipped) return;
      const isVerdict = beat.cue === "right" || beat.cue === "wrong";
      if (isVerdict) continue;
      await this.#actBeat(beat, seat, pace);
      await pace.pause(AFTER_A_BEAT);
    }
  }

  async #actInTurn(beats: Beat[], scene: Scene, pace: Pace): Promise<void> {
    let seat = 0;
    for (const [index, beat] of beats.entries()) {
      if (beat.begins !== null && index > 0) await pace.pause(BETWEEN_MOVES);
      if (pace.isSkipped) return;
      if (beat.begins !== null) {
        seat = beat.begins;
        this.#panel.showTurn(scene, seat);
        this.#stage.pointOut(seat);
      }
      // The story does not give a throw away while its dice are in the air.
      const isThrow = beat.dice.length > 0;
      if (!isThrow) this.#panel.tell(beat.told, beat.begins !== null || index === 0);
      await this.#actBeat(beat, seat, pace);
      if (isThrow && !pace.isSkipped) this.#panel.tell(beat.told, true);
      await pace.pause(AFTER_A_BEAT);
    }
  }

  async #actBeat({ cue, dice, motion }: Beat, seat: number, pace: Pace): Promise<void> {
    if (cue) play(cue);
    if (dice.length > 0) {
      play("dice");
      await this.#trayOf(seat).tumble(dice, pace);
    }
    if (motion && !pace.isSkipped) await this.#stage.move(motion, pace);
  }
}
