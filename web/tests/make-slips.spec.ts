// Nothing that a maker has typed or changed is lost to a slip.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  asked,
  beginWith,
  boardFile,
  drop,
  save,
  setNumbers,
  square,
  sums,
  toBoard,
  toPlay,
  undoButton,
  untilMade,
} from "./make-steps";
import { button, expect, giveFile, open, tapTwice, test } from "./page";

const question = (page: Page) => page.getByRole("textbox", { name: "Question", exact: true });
const listField = (page: Page) => page.getByLabel("Your list of questions");
const sum = (n: number) => `What is ${n} + 7?`;

async function correct(page: Page, number: number, ask: string): Promise<void> {
  await button(page, `Correct question ${number}`).click();
  await question(page).fill(ask);
  await save(page);
}

async function nameSquare(page: Page, number: number, name: string): Promise<void> {
  await square(page, number).press("Enter");
  await page.getByLabel("Name").fill(name);
  await save(page);
  await expect(square(page, number)).toHaveAccessibleName(new RegExp(name));
  await untilMade(page);
}

test("a double tap on a bin removes one question", async ({ page }) => {
  await beginWith(page, sums(4));
  await tapTwice(button(page, "Remove question 2"));
  await expect(asked(page)).toHaveText([0, 2, 3].map(sum));
});

test("each change is a step of its own, both ways, after its message and a reload", async ({ page }) => {
  await beginWith(page, sums(4));
  await button(page, "Remove question 1").click();
  await button(page, "Remove question 2").click();
  await correct(page, 1, "Why?");
  await toBoard(page);
  await page.getByLabel("Title").pressSequentially("Sums");
  await page.reload();
  await undoButton(page).click();
  await expect(page.getByLabel("Title")).toHaveValue("");
  for (const left of [
    [1, 3],
    [1, 2, 3],
    [0, 1, 2, 3],
  ]) {
    await undoButton(page).click();
    await expect(asked(page)).toHaveText(left.map(sum));
  }
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+Shift+Z");
  await expect(asked(page)).toHaveText(["Why?", sum(3)]);
});

test("the Undo of a message takes back its own change alone", async ({ page }) => {
  await beginWith(page, sums(3));
  // The message must not go by itself, however slow the machine is.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await button(page, "Remove question 1").click();
  await correct(page, 2, "Why?");
  await button(page, "Undo").click();
  await expect(asked(page)).toHaveText([sum(0), sum(1), "Why?"]);
  await undoButton(page).click();
  await expect(asked(page)).toHaveText([0, 1, 2].map(sum));
});

test("a list that is read anew keeps its deletions, corrections and additions", async ({ page }) => {
  await beginWith(page, sums(4));
  await button(page, "Remove question 1").click();
  await correct(page, 2, "Why?");
  await button(page, "Add a question").click();
  await question(page).fill("Mine?");
  await save(page);
  await page.reload();
  await page.getByText("Misread?").click();
  for (const [role, choices] of [
    ["-", 2],
    ["wrong", 3],
  ] as const) {
    await page.locator(".list-report select").last().selectOption(role);
    await expect(page.locator(".chips").first().locator("li")).toHaveCount(choices);
    await expect(asked(page)).toHaveText([sum(1), "Why?", sum(3), "Mine?"]);
  }
});

test("what is typed into the field for a list is kept beside other questions, and used before going on", async ({
  page,
}) => {
  await open(page, "#make");
  await listField(page).fill("Why is the sky blue?");
  await drop(page, "sums.txt", sums(1));
  await expect(asked(page)).toHaveText([sum(0)]);
  await expect(listField(page)).toHaveValue("Why is the sky blue?");
  await button(page, "Remove all questions").click();
  await button(page, "Write one by one").click();
  await question(page).fill("Mine?");
  await save(page);
  await expect(listField(page)).toHaveValue("Why is the sky blue?");
  await page.locator(".steps button").nth(1).click();
  await expect(asked(page)).toHaveText(["Mine?", "Why is the sky blue?"]);
  await expect(listField(page)).toHaveCount(0);
});

test("a quiz without a board is on the first screen", async ({ page }) => {
  await beginWith(page, sums(3));
  await button(page, "All games").click();
  await page.getByRole("button", { name: "3 questions, and no board yet" }).click();
  await expect(asked(page)).toHaveCount(3);
});

test("a form that was closed by a slip has its words again, until it is cancelled", async ({ page }) => {
  await beginWith(page, sums(1));
  await button(page, "Add a question").click();
  await question(page).fill("Who honks?");
  await page.getByLabel("Answer 1", { exact: true }).fill("A goose");
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Add a question").click();
  await expect(question(page)).toHaveValue("Who honks?");
  await expect(page.getByLabel("Answer 1", { exact: true })).toHaveValue("A goose");
  await button(page, "Cancel").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await button(page, "Add a question").click();
  await expect(question(page)).toHaveValue("");
});

test("a change in another tab leaves a form open", async ({ page, context, hosted }) => {
  await beginWith(page, sums(3), hosted);
  await button(page, "Correct question 3").click();
  await question(page).fill("Why?");
  const other = await context.newPage();
  await open(other, "#make", hosted);
  await button(other, "Remove question 1").click();
  await expect(asked(page)).toHaveCount(2);
  await save(page);
  await expect(asked(page)).toHaveText([sum(1), "Why?"]);
});

test("the lines of a question outlast its form", async ({ page }) => {
  await beginWith(page, sums(1));
  await button(page, "Correct question 1").click();
  await question(page).fill("Roses are red,");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("violets are …?");
  await save(page);
  await button(page, "Correct question 1").click();
  await page.getByLabel("Answer 1", { exact: true }).fill("blue");
  await save(page);
  await expect.poll(() => asked(page).innerText()).toBe("Roses are red,\nviolets are …?");
  expect(await boardFile(page)).toContain("Roses are red,\nviolets are …?");
});

test("a board file adds its questions to those that are there", async ({ page }) => {
  await beginWith(page, sums(2));
  await button(page, "Add a list").click();
  const file = 'size = 9\nquestion_squares = [3]\n[[question]]\nask = "Why?"';
  await giveFile(button(page, "Choose a file"), "why.toml", file);
  await expect(asked(page)).toHaveText([sum(0), sum(1), "Why?"]);
  await expect(page.getByText("Misread?")).toBeVisible();
});

for (const [step, goTo] of [
  ["second", toBoard],
  ["third", toPlay],
] as const) {
  test(`a list that is dropped on the ${step} step joins the questions`, async ({ page }) => {
    await beginWith(page, sums(1));
    await goTo(page);
    await drop(page, "more.txt", "Why is the sky blue?");
    await expect(asked(page)).toHaveText([sum(0), "Why is the sky blue?"]);
  });
}

test("a named square leaves the board to the settings, and comes along to another board", async ({
  page,
}) => {
  await beginWith(page, sums(60));
  await toBoard(page);
  await nameSquare(page, 5, "The Pond");
  await setNumbers(page, { Teams: 3, Minutes: 25, "Number of the board": 7 });
  await expect(page.locator(".figures")).toContainText(/About 2[456] minutes/);
  await expect(page.locator(".aims.is-met")).toBeVisible();
  await button(page, "Another board").click();
  await untilMade(page);
  await expect(square(page, 5)).toHaveAccessibleName(/The Pond/);
});

test("changed effects stay, the last step tells of the missed aim, and their loss is announced", async ({
  page,
}) => {
  await beginWith(page, sums(60));
  await toBoard(page);
  await setNumbers(page, { "Number of the board": 7 });
  await square(page, 7).press("Enter");
  await page.getByRole("radio", { name: "Move forward" }).check();
  await page.getByRole("spinbutton", { name: "By how many squares?" }).fill("25");
  await save(page);
  await expect(page.getByText("its squares stay whatever the settings")).toBeVisible();
  const miss = await page.locator(".aims.is-missed p").innerText();
  await toPlay(page);
  await expect(page.locator(".finished .aims p")).toHaveText(miss);
  await toBoard(page);
  await button(page, "Another board").click();
  await expect(page.getByText("Your other changes are not on this board.")).toBeVisible();
  await undoButton(page).click();
  await expect(square(page, 7)).toHaveAccessibleName(/25/);
});

test("a quiz that version 0.1 has stored opens whole", async ({ page, hosted }) => {
  const stored = readFileSync("tests/make-stored-1.txt", "utf8");
  await open(page, "", hosted);
  await page.evaluate((stored) => localStorage.setItem("goose_game.quiz.old", stored), stored);
  await open(page, "#make/old/play", hosted);
  expect(await boardFile(page)).toBe(JSON.parse(stored).value.board.file);
  await toBoard(page);
  await expect(page.getByLabel("Title")).toHaveValue("Sums");
  await expect(page.getByLabel("How will it be played?")).toHaveValue("Small groups take turns");
  await expect(square(page, 5)).toHaveAccessibleName(/The Pond/);
  await page.locator(".steps button").first().click();
  await expect(asked(page)).toHaveText([sum(0), "Why?", sum(2)]);
  await expect(page.getByText("Misread?")).toBeVisible();
});

test("what is sound in a damaged quiz is there", async ({ page, hosted }) => {
  const rows = [{ ask: "Why?", answers: [], choices: [], shuffle: false }, { ask: 5 }, null];
  const value = {
    rows,
    settings: { teams: "many", title: "Mine" },
    board: 7,
    list: [],
    typed: {},
    changed: 1,
  };
  await open(page, "", hosted);
  await page.evaluate(
    (text) => localStorage.setItem("goose_game.quiz.torn", text),
    JSON.stringify({ version: 1, value }),
  );
  await open(page, "#make/torn/questions", hosted);
  await expect(asked(page)).toHaveText(["Why?"]);
  await toPlay(page);
  await expect(page.locator(".finished h2")).toHaveText("Mine");
});
