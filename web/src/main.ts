// Starts the page.

import { consoleScreen } from "./console";
import { addLiveRegions, showProblem, warn } from "./controls";
import { h } from "./dom";
import { embeddedOffer } from "./files";
import { homeScreen } from "./home";
import { makeScreen, sharedScreen } from "./make";
import { playScreen, reportScreen } from "./play";
import { guardPresses } from "./presses";
import { causeOf, loadProgram } from "./program";
import { startRouter } from "./router";
import { loadSettings } from "./settings";
import { setupScreen } from "./setup";
import { hasUnstored, onRefusal } from "./storage";
import { t } from "./words";

let hasWarned = false;

function warnOfStorage(): void {
  if (!hasWarned) warn(t("not-stored"));
  hasWarned = true;
}

function reportFailure(error: unknown): void {
  if (!document.querySelector("dialog")) showProblem(t("went-wrong"), causeOf(error));
}

async function start(): Promise<void> {
  await loadProgram();
  loadSettings();
  addLiveRegions();
  guardPresses();
  onRefusal(warnOfStorage);
  addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());
  addEventListener("error", (event) => event.error && reportFailure(event.error));
  addEventListener("unhandledrejection", (event) => reportFailure(event.reason));
  startRouter({
    "": embeddedOffer() ? setupScreen : homeScreen,
    games: homeScreen,
    new: setupScreen,
    game: playScreen,
    report: reportScreen,
    console: consoleScreen,
    make: makeScreen,
    board: sharedScreen,
  });
}

// Without the program there are no labels either, so the browser's own words must do.
start().catch((error) => document.body.prepend(h("main", {}, h("p", { class: "problem" }, causeOf(error)))));
