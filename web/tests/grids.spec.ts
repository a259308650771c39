// The games on a grid.

import { button, expect, open, playGrid, playToTheEnd, press, test, untilStill } from "./page";

test("the relatives of tic-tac-toe lie behind its door, each with its first level", async ({ page }) => {
  await open(page);
  await button(page, /^Tic-tac-toe/).click();
  await expect(page.getByRole("radio", { name: "easy" })).toBeChecked();
  await page.getByRole("radio", { name: "Four in a row" }).click();
  await expect(page.locator(".setup .field")).toHaveCount(42);
  await expect(page.getByRole("radio", { name: "medium" })).toBeChecked();
});

test("tic-tac-toe for two has a hint, a refusal and a winner", async ({ page }) => {
  await playGrid(page, "tictactoe");
  for (const field of [1, 4, 2, 5]) await button(page, `Square ${field}, free`).click();
  await press(page, 5);
  await expect(page.locator(".story")).toContainText("taken by Bob");
  await button(page, "Hint").click();
  await expect(page.locator(".target:has(.best)")).toHaveAccessibleName("Square 3, free");
  await press(page, 3);
  await expect(page.locator(".turn")).toContainText("Ann");
  await expect(page.locator(".winning")).toHaveCount(3);
});

test("in reverse a line loses", async ({ page }) => {
  await playGrid(page, "reverse");
  await press(page, 1, 4, 2, 5, 3);
  await expect(page.locator(".line-loses .winning")).toHaveCount(3);
  await expect(page.locator(".player-figure")).toHaveText(["0", "1"]);
});

test("the mark that vanishes next is shown as such, and then goes", async ({ page }) => {
  await playGrid(page, "vanishing");
  await press(page, 1, 2, 3, 4, 8, 7);
  await expect(page.locator(".target:has(.fading)")).toHaveAccessibleName("Square 1, X, vanishes next");
  await expect(page.locator(".fading")).toHaveCSS("border-top-style", "dashed");
  await press(page, 6);
  await expect(button(page, "Square 1, free")).toBeVisible();
});

test("a tap anywhere in a column drops a disc, which is seen to fall", async ({ page }) => {
  await playGrid(page, "four");
  const column = button(page, /^Column 4/);
  await column.locator(".field").first().click();
  await column.locator(".field").last().click();
  await expect(column).toHaveAccessibleName("Column 4, from the bottom: X, O");
  await expect(column.locator(".field").nth(4)).toHaveClass(/last/);
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "slow" }).check();
  await page.keyboard.press("Escape");
  const heightAtFirst = await column.evaluate((target: HTMLElement) => {
    target.click();
    return (
      (target.querySelector(".last .mark")?.getBoundingClientRect().top ?? Number.NaN) -
      target.getBoundingClientRect().top
    );
  });
  expect(heightAtFirst).toBeLessThan(0);
});

test("the end names the move that lost it, and play goes on from there", async ({ page }) => {
  await playGrid(page, "tictactoe");
  await press(page, 5, 2, 1, 9, 7, 3, 4);
  await page.locator(".lesson-button").click();
  await expect(page.locator(".lesson .mark")).toHaveCount(1);
  await expect(page.locator(".lesson .field").nth(1).locator(".loss")).toBeVisible();
  await expect(page.locator(".lesson .field .best")).toHaveCount(1);
  await button(page, "Play on from here").click();
  await page.reload();
  await expect(page.locator(".field .mark")).toHaveCount(1);
  await expect(page.locator(".turn")).toContainText("Bob");
});

for (const [game, level] of [
  ["tictactoe", "easy"],
  ["reverse", "perfect"],
  ["vanishing", "hard"],
  ["four", "medium"],
] as const) {
  test(`${game} is played against the computer at level ${level}`, async ({ page }) => {
    await playGrid(page, game, level);
    await playToTheEnd(page);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain(level);
    // In a rematch the computer begins.
    await button(page, "Play again").click();
    await untilStill(page);
    await expect(page.locator(".field .mark")).toHaveCount(1);
  });
}

test("the computer thinks in a worker, which Undo ends", async ({ page }) => {
  await playGrid(page, "four", "hard");
  await page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    // This thought never ends by itself.
    Worker.prototype.postMessage = function (order: { job?: string }) {
      if (order.job !== "think") postMessage.call(this, order);
    };
    Worker.prototype.terminate = function () {
      sessionStorage.ended = "yes";
      terminate.call(this);
    };
  });
  await page.keyboard.press("4");
  await expect(page.locator(".turn")).toContainText("Thinking");
  await page.keyboard.press("3");
  await expect(page.locator(".field .mark")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(page.locator(".field .mark")).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.ended)).toBe("yes");
});
