// The second step of making a quiz, and the games that were made.

import type { Page } from "@playwright/test";
import { program } from "./browsers";
import {
  asked,
  beginWith,
  boardFile,
  save,
  setNumbers,
  square,
  sums,
  takeTurns,
  toBoard,
  toPlay,
  undoButton,
  untilMade,
} from "./make-steps";
import { button, expect, expectAccessible, giveFile, open, playToTheEnd, start, test } from "./page";

const FAIR = "The game is fair, and ready to play.";

async function beginOnBoard(page: Page): Promise<void> {
  await beginWith(page, sums(60));
  await takeTurns(page);
  await toBoard(page);
  await setNumbers(page, { "Number of the board": 7 });
}

test("the same list, settings and seed give the command line's board", async ({ page }) => {
  await beginWith(page, sums(60));
  await takeTurns(page);
  await toBoard(page);
  await page.getByLabel("Title").fill("Sums for 4b");
  await page.getByRole("radio", { name: "6" }).check();
  await setNumbers(page, {
    Minutes: 25,
    "Seconds for a throw": 8,
    "Seconds for a question": 30,
    "Right answers to expect": 60,
    "Number of the board": 4711,
  });
  await expect(page.locator(".figures")).toContainText(/About 2[456] minutes/);
  await expect(page.locator(".team-chances li")).toHaveText(Array(6).fill(/1[67]%$/));
  const flags = "--players 6 --minutes 25 --seconds-per-throw 8 --seconds-per-question 30 --right-percent 60";
  const command = `design --questions - ${flags} --seed 4711 --lang en --name`.split(" ");
  expect(await boardFile(page)).toBe(program([...command, "Sums for 4b"], sums(60)));
});

test("the whole class plays by default, on the command line's board, and a quiz can be switched", async ({
  page,
}) => {
  await beginWith(page, sums(60));
  await expect(page.getByRole("radio", { name: "The whole class" })).toBeChecked();
  await toBoard(page);
  await setNumbers(page, { Teams: 12, Minutes: 20, "Number of the board": 7 });
  await expect(page.locator(".aims")).toHaveText(FAIR);
  await expect(page.locator(".class-odds")).toContainText("95%");
  const design = (flags: string) =>
    program(`design --questions - ${flags} --minutes 20 --seed 7 --lang en`.split(" "), sums(60));
  expect(await boardFile(page)).toBe(design("--together --players 12"));
  await expect(page.locator(".on-paper .tokens .token")).toHaveCount(12);

  await toBoard(page);
  await page.getByLabel("How will it be played?").selectOption("Small groups take turns");
  expect(await boardFile(page)).toBe(design("--players 8"));
  await toBoard(page);
  await undoButton(page).click();
  await expect(page.getByRole("spinbutton", { name: "Teams" })).toHaveValue("12");
});

test("a traditional board carries the deck, as on the command line", async ({ page }) => {
  await beginOnBoard(page);
  await page.getByRole("radio", { name: "2" }).check();
  await page.getByRole("combobox", { name: "Board" }).selectOption("ladders");
  await untilMade(page);
  const command = "design ladders --questions - --players 2 --seed 7 --lang en".split(" ");
  const file = program(command, sums(60));
  expect(await boardFile(page)).toBe(file);

  await toBoard(page);
  await page.getByLabel("Title").fill("Sumas");
  const titled = await boardFile(page);
  expect(titled).toContain('title = "Sumas"\n');
  expect(titled.replace('title = "Sumas"\n', "")).toBe(file);
});

test("a board without questions is the command line's too", async ({ page }) => {
  await open(page, "#make");
  await button(page, "Make a board without questions").click();
  await setNumbers(page, { "Number of the board": 3 });
  expect(await boardFile(page)).toBe(program("design --seed 3 --lang en".split(" ")));
  await expect(page.getByRole("switch")).toHaveCount(0);
});

test("another board has another seed, and can be taken back", async ({ page }) => {
  await beginOnBoard(page);
  await expectAccessible(page);
  const picture = page.locator(".made-board img");
  const first = String(await picture.getAttribute("src"));
  await button(page, "Another board").click();
  await expect(picture).not.toHaveAttribute("src", first);
  await undoButton(page).click();
  await expect(picture).toHaveAttribute("src", first);
});

test("a square is changed by keyboard, the figures slip, and the game is made fair again", async ({
  page,
}) => {
  await beginOnBoard(page);
  await expect(page.locator(".aims")).toHaveText(FAIR);
  await square(page, 1).focus();
  for (let step = 1; step < 7; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "Move forward" }).press("Space");
  await page.getByRole("spinbutton", { name: "By how many squares?" }).fill("20");
  await page.getByLabel("Name").fill("The Rocket");
  await page.getByLabel("Text to read out").fill("Hold on tight!");
  await page.getByLabel("Icon", { exact: true }).fill("no");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("An icon is one character or one emoji.");
  await expectAccessible(page);
  await button(page, "🚀").press("Enter");
  await save(page);

  await expect(square(page, 7)).toHaveAccessibleName(/The Rocket/);
  await expect(square(page, 7)).toBeFocused();
  await expect(page.locator(".aims")).toContainText("less than the 15 wanted");
  await button(page, "Make it fair again").press("Enter");
  await expect(page.locator(".aims")).toHaveText(FAIR);

  await page.locator(".steps button").first().click();
  await button(page, "Remove question 1").click();
  await page.reload();
  const file = await boardFile(page);
  expect(file).toMatch(/name = "The Rocket"\nicon = "🚀"\ntext = "Hold on tight!"/);
  expect(file.match(/\[\[question\]\]/g)).toHaveLength(59);
});

test("the board file is edited, with errors at their lines", async ({ page }) => {
  await beginOnBoard(page);
  await button(page, "The board file").click();
  const text = page.getByRole("textbox", { name: "The board file" });
  const file = await text.inputValue();
  const line = file.split("\n").indexOf("dice = 1") + 1;
  await text.fill(file.replace("dice = 1", "dicee = 1"));
  await expect(page.locator("#file-fault")).toHaveText(
    `Line ${line}: unknown key \`dicee\`; did you mean \`dice\`?`,
  );
  await button(page, "Save").click();
  await expect(text).toBeFocused();
  await expectAccessible(page);

  await text.fill(file.replace("The Great Quiz", "Mine").replace("What is 0 + 7?", "What is 3 + 4?"));
  await save(page);
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await page.locator(".steps button").first().click();
  await expect(asked(page).first()).toHaveText("What is 3 + 4?");
});

test("a board file can be opened in place of a list", async ({ page }) => {
  const file = program("design --questions - --seed 1 --players 3 --minutes 10".split(" "), sums(5));
  await open(page, "#make");
  await giveFile(button(page, "Choose a file"), "sums.toml", `size = 1\n${file}`);
  await expect(page.getByRole("alert")).toContainText(/^Line \d+: /);
  await giveFile(button(page, "Choose a file"), "sums.toml", file);
  await expect(asked(page)).toHaveCount(5);
  await toBoard(page);
  await expect(page.getByRole("spinbutton", { name: "Minutes" })).toHaveValue("10");
  await expect(page.locator(".aims")).toHaveText(FAIR);
  expect(await boardFile(page)).toBe(file);
});

test("a made game is played, and stands on the first screen until it is deleted", async ({ page }) => {
  await beginOnBoard(page);
  await page.getByLabel("Title").fill("Sums");
  await page.getByRole("radio", { name: "3" }).check();
  await setNumbers(page, { Minutes: 5 });
  await toPlay(page);
  await expectAccessible(page);
  await button(page, "All games").click();
  await page.reload();
  const tile = page.getByRole("button", { name: "Sums 60 questions, for 3 teams" });
  await button(page, "Delete this game: Sums").click();
  await expect(tile).toHaveCount(0);
  await button(page, "Undo").click();
  await tile.click();
  await expect(page.locator(".entrants li")).toHaveCount(3);
  await start(page);
  await playToTheEnd(page);
});

for (const locale of ["de", "es", "fr", "it", "nl"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test("every step fits a phone", async ({ page }) => {
      const expectToFit = async () => expect(await page.evaluate(() => document.body.scrollWidth)).toBe(360);
      await open(page, "#make");
      await expectToFit();
      await page.locator(".ways button").last().click();
      await expect(asked(page)).toHaveCount(24);
      await expectToFit();
      await toBoard(page);
      await expect(page.locator(".aims.is-met")).not.toHaveText(FAIR);
      await expectToFit();
      await toPlay(page);
      await expectToFit();
    });
  });
}
