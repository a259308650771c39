// The first step of making a quiz.

import type { Page } from "@playwright/test";
import { asked, beginWith, boardFile, drop, paste, save, sums } from "./make-steps";
import { button, expect, expectAccessible, giveFile, open, test } from "./page";

const rightAnswers = (page: Page) => page.locator(".chips .is-right");

test("the example is one tap away from the first screen", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Make a quiz" }).click();
  await expectAccessible(page);
  await button(page, "Try an example").click();
  await expect(asked(page)).toHaveCount(24);
  await expect(rightAnswers(page).first()).toHaveText("Whale");
  await expectAccessible(page);
});

test("pasted cells become a table, with the skipped rows and their causes", async ({ page }) => {
  await beginWith(page, `${sums(2)}\tAn orphan\t\t\n`);
  await expect(asked(page)).toHaveText(["What is 0 + 7?", "What is 1 + 7?"]);
  await expect(page.locator(".list-summary")).toContainText("a table with tabs, with its header in row 1");
  await expect(page.getByText("Row 4 (“An orphan”) was skipped. The question is missing.")).toBeVisible();
  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByText("Zeile 4 („An orphan“) wurde übersprungen.")).toBeVisible();
});

test("a list can be typed, and what was typed survives a reload", async ({ page }) => {
  await open(page, "#make");
  await page.getByLabel("Your list of questions").fill("Why is the sky blue?\nWhere does rain come from?");
  await page.reload();
  await button(page, "Use these questions").click();
  await expect(asked(page)).toHaveText(["Why is the sky blue?", "Where does rain come from?"]);
});

test("a file is chosen, and a dropped one joins it", async ({ page }) => {
  await open(page, "#make");
  const utf16 = Buffer.from("\uFEFFFrage;Antwort\r\nWer bläst?;Der Wal\r\n", "utf16le");
  await giveFile(button(page, "Choose a file"), "tiere.csv", utf16);
  await expect(rightAnswers(page)).toHaveText(["Der Wal"]);
  await drop(page, "aiken.txt", "Which barks?\nA. Cat\nB. Dog\nANSWER: B\n");
  await expect(rightAnswers(page)).toHaveText(["Der Wal", "Dog"]);
  await button(page, "Undo").click();
  await expect(rightAnswers(page)).toHaveText(["Der Wal"]);
});

test("a file that is no list is refused with the cause, and the questions stay", async ({ page }) => {
  await beginWith(page, sums(3));
  const files: [Buffer, string][] = [
    [Buffer.from("Caf\xe9?;Oui\n", "latin1"), "CSV UTF-8"],
    [Buffer.from("%PDF-1.7\n"), "This is a PDF"],
    [Buffer.alloc(11_000_000, "a"), "larger than 10 MB"],
  ];
  for (const [bytes, cause] of files) {
    await button(page, "Add a list").click();
    await giveFile(button(page, "Choose a file"), "list", bytes);
    await expect(page.locator(".refusal")).toContainText(cause);
    await expect(asked(page)).toHaveCount(3);
  }
  await expect(page.getByText("Misread?")).toBeVisible();
});

test("questions are corrected, added and removed by keyboard", async ({ page }) => {
  await beginWith(page, sums(2));
  await button(page, "Correct question 2").press("Enter");
  await page.getByRole("textbox", { name: "Question" }).fill("What is 1 + 8?");
  await page.getByLabel("Answer 1 is right").press("Space");
  await button(page, "Save").press("Enter");
  await expect(page.getByRole("alert")).toHaveText("No choice is marked as right.");
  await expectAccessible(page);
  await page.getByLabel("Answer 2 is right").press("Space");
  await save(page);
  await expect(button(page, "Correct question 2")).toBeFocused();

  await button(page, "Add a question").press("Enter");
  await page.keyboard.type("Who honks?\nA goose\n");
  await expect(rightAnswers(page)).toHaveText(["7", "9", "A goose"]);

  await button(page, "Remove question 1").press("Enter");
  await expect(asked(page)).toHaveText(["What is 1 + 8?", "Who honks?"]);
  await button(page, "Undo").press("Enter");
  await expect(asked(page)).toHaveCount(3);
  expect(await boardFile(page)).toContain('ask = "Who honks?"\nanswer = "A goose"');
});

test("a long list is shown a page at a time, and too many questions make no board", async ({ page }) => {
  await beginWith(page, sums(2000));
  await page.getByLabel("Questions shown").selectOption("Questions 1901 to 2000");
  await expect(asked(page).last()).toHaveText("What is 1999 + 7?");
  await paste(page, "One more?");
  await expect(page.getByRole("heading", { name: "2001 questions" })).toBeVisible();
  await button(page, "Make the board").click();
  await expect(page.getByRole("alert")).toContainText("at most 2,000 questions");
});

test("the draft is taken up again, and two tabs follow each other", async ({ page, context, hosted }) => {
  await beginWith(page, sums(3), hosted);
  const other = await context.newPage();
  await open(other, "#make", hosted);
  await button(other, "Remove question 3").click();
  await expect(asked(page)).toHaveCount(2);
});
