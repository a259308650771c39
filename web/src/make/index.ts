// Making, printing and sharing a quiz.

import { topBar } from "../controls";
import { go, type Screen } from "../router";
import { t } from "../words";

/** `#make` */
export const makeScreen: Screen = ({ root }) => {
  root.className = "meadow";
  root.append(topBar(t("make-quiz")));
};

/** `#board…`: a shared link. */
export const sharedScreen: Screen = () => go("games", { replace: true });

/** The games that were made here, for the first screen. */
export function madeTiles(_signal: AbortSignal): HTMLElement[] {
  return [];
}
