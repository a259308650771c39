// A tap or a key acts on what the person saw when they pressed it.

import { OPEN, quizWith, SPOKEN } from "./boards";
import {
  button,
  expect,
  expectSquares,
  hurried,
  open,
  playBoard,
  playGrid,
  press,
  start,
  tapTwice,
  test,
  throwDice,
} from "./page";

test("a double tap on a bin deletes one game, and each deletion can be undone", async ({ page }) => {
  for (const name of ["Ann", "Bob", "Cy"]) {
    await open(page, "#new/kata");
    await start(page, [name]);
  }
  await tapTwice(button(page, "All games"));
  await expect(page.locator(".tile-face")).toHaveCount(3);
  const bins = button(page, /^Delete this game/);
  await tapTwice(bins.first());
  await expect(bins).toHaveCount(2);
  await bins.first().click();
  await button(page, "Undo").first().click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(bins).toHaveCount(3);
});

test("a double tap on Throw makes one throw, and one on Undo takes back two", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page, ["Ann", "Bob"]);
  await tapTwice(button(page, "Throw!"));
  await expect(page.locator(".turn")).toContainText("Bob");
  await button(page, "Throw!").click();
  await tapTwice(button(page, "Undo"));
  await expectSquares(page, [0, 0]);
});

test("a double tap on Show the answer gives no verdict", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await playBoard(page, quizWith(OPEN));
  await throwDice(page, 2);
  await button(page, "Show the answer").hover({ position: { x: 40, y: 20 } });
  await page.mouse.down();
  await page.mouse.up();
  await hurried(page, 150, async () => {
    await page.mouse.down();
    await page.mouse.up();
  });
  await expect(button(page, "Right")).toBeVisible();
});

test("Enter that is held, or pressed once too often, does not show the answer", async ({ page }) => {
  await playBoard(page, quizWith(OPEN).replace("[2]", "[1, 2, 3, 4, 5, 6]"));
  await page.keyboard.down("Enter");
  await expect(page.locator(".question input")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await hurried(page, 300, () => page.keyboard.press("Enter"));
  await expect(page.locator(".question")).not.toContainText("Paris");
  await page.keyboard.press("Enter");
  await expect(page.locator(".question")).toContainText("Paris");
});

test("the 1 that says Right does not slip into a throw of 1", async ({ page }) => {
  await playBoard(page, quizWith(SPOKEN));
  await throwDice(page, 2);
  await page.keyboard.press("1");
  await hurried(page, 450, () => page.keyboard.press("1"));
  await expectSquares(page, [2, 0]);
  await throwDice(page, 1);
  await expectSquares(page, [2, 1]);
});

for (const [choices, keys, chosen] of [
  ["3 1 2 4", "2", "2"],
  ["54 56 58", "2 5 6", "56"],
  ["10 1 100", "1 Enter", "1"],
  ["C A B", "a", "A"],
] as const) {
  test(`among the choices ${choices}, the keys ${keys} take ${chosen}`, async ({ page }) => {
    await playBoard(
      page,
      quizWith(`ask = "?"\nchoices = ${JSON.stringify(choices.split(" "))}\nanswer = "${chosen}"`),
    );
    await throwDice(page, 2);
    await press(page, ...keys.split(" "));
    await expect(page.getByRole("alert")).toHaveText("Right!");
  });
}

test("Enter in a name's field leads to the next name", async ({ page }) => {
  await open(page, "#new/kata");
  await page.locator(".entrants input").first().focus();
  await page.keyboard.type("Ann\nBob\n");
  await expect(button(page, "Let’s play!")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".player-name")).toHaveText(["Ann", "Bob"]);
});

test("two people make their marks as fast as they like, but a double tap drops one disc", async ({
  page,
}) => {
  await playGrid(page, "four");
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "slow" }).check();
  await page.keyboard.press("Escape");
  await hurried(page, 200, async () => {
    for (const column of [1, 2, 1]) await button(page, new RegExp(`^Column ${column}`)).click();
  });
  await tapTwice(button(page, /^Column 7/));
  await expect(page.locator(".field .mark")).toHaveCount(4);
});

test("Back closes the menu and stays in the game", async ({ page }) => {
  await open(page);
  await page.locator(".door").first().click();
  await start(page);
  const address = page.url();
  await button(page, "Menu").click();
  await page.evaluate(() => history.back());
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(address);
  await expect(button(page, "Throw!")).toBeVisible();
});
