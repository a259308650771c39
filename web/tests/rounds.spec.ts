// A quiz in which every team answers, and the clock of any quiz.

import type { Page } from "@playwright/test";
import { CHOICE, OPEN, quizWith, roundsWith } from "./boards";
import {
  button,
  expect,
  expectSquares,
  letPass,
  open,
  openFile,
  playBoard,
  playToTheEnd,
  press,
  start,
  stopTheDay,
  test,
} from "./page";

/** The teams that have left Start, by their numbers. */
async function expectMoved(page: Page, teams: number[]): Promise<void> {
  const moved = (tokens: HTMLElement[]) =>
    tokens.flatMap((token, seat) => (token.dataset.square === "0" ? [] : [seat + 1]));
  await expect.poll(() => page.locator(".token").evaluateAll(moved)).toEqual(teams);
}

test("a round is played by keyboard alone, and a mistaken verdict is undone whole", async ({ page }) => {
  await playBoard(page, roundsWith(OPEN), [..."ABCDEFGHIJKL"]);
  await press(page, "Enter");
  await expect(page.locator(".question")).not.toContainText("Paris");
  // With nobody marked, Enter leads nowhere.
  await press(page, "Enter", "Enter");
  await expect(page.locator(".question")).toContainText("Paris");
  await press(page, 0, 1, 2, 1, 2, "Enter");
  await expectMoved(page, [1, 2, 12]);
  await expect(page.locator(".players .dice")).toHaveCount(3);
  await expect(page.locator(".turn")).toHaveText("Round 2");

  await press(page, "Control+z");
  await expectMoved(page, []);
  await press(page, 2, "Enter");
  await expectMoved(page, [1, 12]);
});

test("all or none are marked with one tap, and one team can play to the end", async ({ page }) => {
  await playBoard(page, roundsWith(CHOICE), ["Owls", "Foxes"]);
  for (const [who, moved] of [
    ["None", []],
    ["All", [1, 2]],
  ] as const) {
    for (const label of ["Question!", "Show the answer", who, "Go on"]) await button(page, label).click();
    await expectMoved(page, [...moved]);
  }
  await open(page, "#games");
  await openFile(page, "board.toml", roundsWith(OPEN));
  await button(page, "Remove Player 2").click();
  await start(page);
  await playToTheEnd(page);
  await expect(page.locator(".standings li")).toHaveCount(1);
  await expect(button(page, "Report")).toBeVisible();
});

test("the pawns of a round move at once, and equals throw off", async ({ page }) => {
  await playBoard(page, roundsWith(OPEN), [..."ABC"]);
  await expectSquares(page, [0, 0, 0]);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "fast" }).check();
  await page.keyboard.press("Escape");
  const most = await page.evaluateHandle(() => {
    const seen = { moving: 0 };
    const count = () => {
      seen.moving = Math.max(seen.moving, document.querySelectorAll(".token.moving").length);
    };
    new MutationObserver(count).observe(document.body, { subtree: true, attributeFilter: ["class"] });
    return seen;
  });
  await press(page, "Enter", "Enter", "+", "Enter");
  expect(await most.jsonValue()).toEqual({ moving: 3 });

  // Back on Start all are equal, so they throw off.
  await button(page, "Undo").click();
  await button(page, "Finish the game").click();
  await expect(page.locator('[data-medal="1"]')).toHaveCount(1);
});

test("the countdown runs out and reveals nothing", async ({ page }) => {
  await stopTheDay(page);
  await playBoard(page, roundsWith(OPEN));
  await press(page, "Enter", "t");
  await letPass(page, 5);
  await expect(page.locator(".countdown")).toHaveText("10");
  await letPass(page, 20);
  await expect(page.locator(".countdown")).toHaveText("0");
  await expect(page.locator(".question")).not.toContainText("Paris");
});

test("the clock pauses, survives a reload, and offers one last round and then the finish", async ({
  page,
}) => {
  const clock = page.locator(".clock");
  await stopTheDay(page);
  await playBoard(page, roundsWith(OPEN, "minutes = 2"), ["Owls", "Foxes"]);
  await letPass(page, 30);
  await press(page, "Enter");
  await letPass(page, 45);
  await press(page, "p");
  await page.reload();
  await expect(clock).toHaveText("1:15");
  await letPass(page, 60);
  await clock.click();
  await letPass(page, 70);
  await expect(clock).toHaveText("0:05");
  await letPass(page, 5);
  // The question that is open is played out first.
  await press(page, "Enter", "-", "Enter");
  await button(page, "One last round").click();
  await press(page, "Enter", "Enter", 2, "Enter");
  await expect(page.locator(".time-up h2")).toHaveText("That was the last round.");
  await press(page, "Enter");
  await expect(page.locator(".results h2")).toContainText("Foxes");
  await button(page, "Play again").click();
  await expect(clock).toHaveText("2:00");
});

test("with turns the last round gives everybody as many, and a race can be finished at any moment", async ({
  page,
}) => {
  await stopTheDay(page);
  await playBoard(page, `minutes = 1\n${quizWith(OPEN)}`, [..."ABC"]);
  await press(page, 1);
  await letPass(page, 60);
  await press(page, "Enter", 3);
  await expect(page.locator(".time-up")).toHaveCount(0);
  await press(page, 4);
  await button(page, "5 more minutes").click();
  await expect(page.locator(".clock")).toHaveText("5:00");
  await button(page, "Menu").click();
  await button(page, "Finish the game").click();
  await expect(page.locator(".standings strong")).toHaveText(["C", "B", "A"]);
});
