// Each kind of question, from its card to the end of the game.

import type { Page } from "@playwright/test";
import { CHOICE, OPEN, quizWith, SPOKEN } from "./boards";
import {
  button,
  expect,
  expectSquares,
  open,
  openFile,
  playToTheEnd,
  press,
  start,
  test,
  throwDice,
} from "./page";

async function drawQuestion(page: Page, question: string): Promise<void> {
  await open(page);
  await openFile(page, "quiz.toml", quizWith(question));
  await start(page, ["Owls", "Foxes"]);
  await throwDice(page, 2);
  await expect(page.locator(".question")).toContainText("A question for Owls");
  await expectSquares(page, [2, 0]);
}

test("a right choice lets the move stand, and a wrong one is listed at the end", async ({ page }) => {
  await drawQuestion(page, CHOICE);
  await button(page, "B Whale").click();
  await expect(page.getByRole("alert")).toHaveText("Right!");
  await button(page, "Go on").click();
  await expectSquares(page, [2, 0]);

  await throwDice(page, 2);
  await page.keyboard.press("3");
  await button(page, "Undo").click();
  await page.keyboard.press("a");
  await expect(page.getByRole("alert")).toHaveText("Not this time");
  await expect(page.locator(".option")).toHaveText(["A TroutWrong", "B WhaleRight", "C <b>Shark</b>"]);
  await page.keyboard.press("Enter");
  await expectSquares(page, [2, 0]);

  await throwDice(page, 6);
  await expect(page.locator(".standings li")).toHaveText([/Owls.*1 of 1 right/, /Foxes.*0 of 1 right/]);
  await expect(page.locator(".missed li")).toHaveText(["Which of these is a mammal? Whale"]);
});

test("a typed answer is judged, and the table may count one that does not match", async ({ page }) => {
  await drawQuestion(page, OPEN);
  await expect(page.locator(".question")).not.toContainText("Paris");
  await page.keyboard.type("paris\n");
  await expect(page.getByRole("alert")).toHaveText("Right!");
  await page.keyboard.press("Enter");

  await throwDice(page, 2);
  await page.keyboard.type("undo\n");
  await expect(page.locator(".answer strong")).toHaveText(["undo", "Paris"]);
  await button(page, "Right").click();
  await expect(page.locator(".question")).toHaveCount(0);
  await expectSquares(page, [2, 2]);
});

test("the answer is shown, the table says wrong, and undo asks again", async ({ page }) => {
  await drawQuestion(page, OPEN);
  await button(page, "Show the answer").click();
  await expect(page.locator(".answer")).toContainText("Paris");
  await button(page, "Wrong").click();
  await expectSquares(page, [0, 0]);
  await button(page, "Undo").click();
  await expect(button(page, "Show the answer")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.locator(".question")).toHaveCount(0);
  await expect(page.locator(".turn")).toContainText("Owls");
});

test("a question without an answer is the table's to judge, also after a reload", async ({ page }) => {
  await drawQuestion(page, SPOKEN);
  await page.reload();
  await expect(page.locator(".question h2")).toHaveText("Name a river.");
  await page.keyboard.press("1");
  await expect(page.locator(".turn")).toContainText("Foxes");
  await expectSquares(page, [2, 0]);
});

test("choices without an answer are shown for the table to judge", async ({ page }) => {
  await drawQuestion(page, 'ask = "Which is best?"\nchoices = ["Tea", "Milk"]');
  await expect(page.locator(".option:not(.other, .bad, .good)")).toHaveText(["A Tea", "B Milk"]);
  await expect(button(page, "Right")).toBeVisible();
});

test("a typed answer outlasts another language", async ({ page }) => {
  await drawQuestion(page, OPEN);
  await page.keyboard.type("Par");
  await button(page, "Menu").click();
  await page.getByRole("combobox").selectOption("de");
  await expect(page.locator(".question input")).toHaveValue("Par");
});

test("a finished quiz keeps its results and its report, also after a rematch", async ({ page }) => {
  await drawQuestion(page, CHOICE);
  await press(page, "a", "Enter");
  await playToTheEnd(page);
  await button(page, "Play again").click();
  await button(page, "All games").click();
  await page.locator(".shelf", { hasText: "Finished games" }).locator(".tile-face").click();
  await button(page, "Report").click();
  await expect(page.locator("main")).toContainText("Which of these is a mammal?");
});
