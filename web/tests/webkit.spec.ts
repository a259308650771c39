// A game and a quiz in WebKit.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PAGE } from "./browsers";
import { fixSeeds, keepTime, playOn } from "./page";
import { WebKit } from "./webkit";

/** Runs in the page. */
function playAtOnce(): void {
  localStorage["goose_game.settings"] = JSON.stringify({
    version: 1,
    value: { speed: "instant", sound: false },
  });
}

test("in WebKit a game is played, with a reload on the way, and a quiz is made and played", async () => {
  const webkit = new WebKit();
  const keepPicture = async (name: string) =>
    writeFileSync(test.info().outputPath(name), await webkit.screenshot());
  const removeChance = async () => {
    await webkit.evaluate(keepTime);
    await webkit.evaluate(fixSeeds);
  };
  try {
    await webkit.launch();
    await webkit.goto(PAGE);
    await removeChance();
    await webkit.click(".door");
    await webkit.click(".setup .primary");
    await webkit.waitFor(".world.ready");
    await webkit.click(".main-button");
    await webkit.waitFor(".play:not(.acting) .story .as-player");
    const story = await webkit.texts(".story");
    await webkit.evaluate(playAtOnce);
    await webkit.reload();
    await removeChance();
    await webkit.waitFor(".world.ready");
    expect(await webkit.texts(".story")).toEqual(story);
    await keepPicture("race.png");
    await webkit.evaluate(playOn);
    expect(await webkit.texts(".standings li")).toHaveLength(2);

    await webkit.click(".home-button");
    await webkit.click(".doors li:last-child .door");
    await webkit.click(".ways button:last-child");
    await webkit.waitFor(".question-table .asked");
    await webkit.click(".steps li:last-child button");
    await webkit.click(".finished .primary");
    await webkit.click(".setup .primary");
    await webkit.click(".main-button");
    await webkit.waitFor(".question");
    await keepPicture("question.png");
    await webkit.evaluate(playOn);
    expect((await webkit.texts(".standings li")).join()).toMatch(/\d+ of \d+/);
    // The page shows any failure of its own in a dialog.
    expect(await webkit.texts("dialog")).toEqual([]);
  } catch (failure) {
    await keepPicture("failure.png").catch(() => {});
    throw failure;
  } finally {
    await webkit.close();
  }
});
