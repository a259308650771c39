// What the play screen asks of the board or the grid in its middle.

import type { Beat, Scene } from "#wasm";
import type { Pace } from "./pace";

export interface Stage {
  element: HTMLElement;
  /** Draws where things stand. */
  show(scene: Scene): void;
  /** Goes back to how things stood before the first move of a playback that ends in `scene`. */
  rewind(scene: Scene, squares: number[]): void;
  act(beat: Beat, pace: Pace): Promise<void>;
}
