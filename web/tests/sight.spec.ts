// What matters is in sight, from the smallest phone to a projector. With PICTURES=FOLDER each screen is saved there.

import type { Page } from "@playwright/test";
import { OPEN, quizWith, roundsWith } from "./boards";
import {
  button,
  expect,
  expectInSight,
  letPass,
  open,
  playBoard,
  playGrid,
  playToTheEnd,
  press,
  SIZES,
  start,
  stopTheDay,
  test,
  throwDice,
} from "./page";

const TEAMS =
  "Red Foxes,Owls,Green Frogs,Tigers,Dolphins,Bees,Yellow Lions,Pandas,Wolves,Eagles,Otters,Zebras".split(
    ",",
  );
const CHOICES = [
  "rises and cools",
  "sinks and warms",
  "meets a cold front",
  "crosses a warm sea",
  "is over a desert",
  "is pushed uphill",
];
const LONG_QUESTION = `ask = "Clouds form when the water vapour in the air condenses into tiny droplets. Which of these describes best what has to happen to moist air before that can begin?"
choices = ${JSON.stringify(CHOICES.map((end) => `It happens when the air ${end}`))}
answer = "It happens when the air rises and cools"`;

async function atEverySize(page: Page, screen: string, ...selectors: string[]): Promise<void> {
  await page.evaluate(() => document.querySelector(".confetti")?.remove());
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const { PICTURES } = process.env;
    if (PICTURES) {
      await page.waitForTimeout(300);
      await page.screenshot({ path: `${PICTURES}/${screen}-${size.width}.png`, animations: "disabled" });
    }
    await expectInSight(page.locator(selectors.join(", ")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
}

test("the four doors, and what is wrong in set-up", async ({ page }) => {
  await open(page);
  await atEverySize(page, "home", ".door", ".home-bar > *");
  await open(page, "#new/four");
  await atEverySize(page, "setup-grid", ".choice input", ".setup .primary");
  await open(page, "#new/english");
  await atEverySize(page, "setup", ".variants select", ".entrants input", ".setup .primary");
  for (const field of await page.locator(".entrants input").all()) await field.fill("Ann");
  await button(page, "Let’s play!").click();
  await atEverySize(page, "setup-refused", ".problem", ".setup .primary");
});

test("four players with their chances, a long move, and the menu", async ({ page }) => {
  await open(page, "#new/kata");
  await start(page, ["Annabel", "Robert", "Cynthia", "Dimitri"]);
  await throwDice(page, 4, 5);
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Chances to win" }).check();
  await atEverySize(page, "menu", ".menu > *");
  await page.keyboard.press("Escape");
  await throwDice(page, 4, 5);
  await expect(page.locator(".player-chance").first()).toContainText("%");
  await atEverySize(page, "race", ".story p:last-child", ".player-name", ".player-chance", ".main-button");
  await page.setViewportSize({ width: 320, height: 568 });
  const isCut = (names: Element[]) => names.some((name) => name.scrollWidth > name.clientWidth);
  expect(await page.locator(".player-name").evaluateAll(isCut)).toBe(false);
  await button(page, "All games").click();
  await atEverySize(page, "home-kept", ".door");
});

test("a long question with six choices, and its verdict", async ({ page }) => {
  await playBoard(page, quizWith(LONG_QUESTION));
  await throwDice(page, 2);
  await atEverySize(page, "choices", ".question h2", ".option");
  await press(page, "b");
  await atEverySize(page, "verdict", ".option", ".stamp", ".cards .primary");
});

test("a typed answer, and the results with many missed questions", async ({ page }) => {
  const questions = Array.from({ length: 10 }, (_, index) => OPEN.replace("?", `, ${index + 1}?`));
  const board = quizWith(questions.join("\n[[question]]\n")).replace("size = 8", "size = 8\nminutes = 10");
  await playBoard(page, board, TEAMS.slice(0, 4));
  await throwDice(page, 2);
  await atEverySize(page, "typing", ".question :is(h2, input, .primary)", ".clock");
  await page.locator(".question input").fill("Lyon");
  await press(page, "Enter");
  await atEverySize(page, "judging", ".answer", ".cards .big");
  await press(page, 2);
  for (const _ of questions.slice(1)) await press(page, 2, "Enter", 2);
  await press(page, 6, 4, 3, 1, 2);
  await playToTheEnd(page);
  await atEverySize(page, "results", ".results h2", ".results footer .button");
});

test("a round of twelve teams, and the end of its time", async ({ page }) => {
  await stopTheDay(page);
  await playBoard(page, roundsWith(LONG_QUESTION, "minutes = 1"), TEAMS);
  await press(page, "Enter", "t");
  await atEverySize(page, "round", ".question h2", ".option", ".cards .primary", ".countdown", ".clock");
  await press(page, "Enter", "+", 3, 1, 1);
  await atEverySize(page, "marking", ".option.good", ".cards footer .button");
  await press(page, "Enter");
  await atEverySize(page, "standings", ".players li", ".main-button");
  await letPass(page, 60);
  await atEverySize(page, "time-up", ".time-up h2", ".time-up .button");
});

test("the grids, with hints and the lesson", async ({ page }) => {
  await playGrid(page, "vanishing");
  await press(page, 1, 2, 3, 4, 8, 7, "Enter");
  await page.locator(".hint").first().waitFor();
  await atEverySize(page, "vanishing", ".target", ".story p:last-child");
  await playGrid(page, "four");
  await press(page, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, "Enter");
  await page.locator(".hint").first().waitFor();
  await atEverySize(page, "four", ".target");
  await press(page, 5, 2, 6);
  await page.locator(".lesson-button").waitFor();
  await atEverySize(page, "four-won", ".lesson-button", ".main-button");
  await page.locator(".lesson-button").click();
  await atEverySize(page, "lesson", ".lesson :is(.grid, p, .primary)");
});
