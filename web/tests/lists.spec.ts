// What the page asks about a list, and how a reading is put right.

import type { Page } from "@playwright/test";
import { asked, beginWith, paste } from "./make-steps";
import { button, expect, expectAccessible, open, test } from "./page";

const rightAnswers = (page: Page) => page.locator(".chips .is-right");

test("an unclear list shows its first rows with a question, and gives no questions before the answer", async ({
  page,
}) => {
  await open(page, "#make");
  await paste(page, "Question,A,B,C,Key\nSky?,red,blue,grey,1\nGrass?,green,pink,grey,0\n");
  await expect(page.getByRole("alert")).toContainText("counted from 0 or from 1");
  await expect(page.locator(".first-rows tbody tr").first().locator("td")).toHaveText([
    "Sky?",
    "red",
    "blue",
    "grey",
    "1",
  ]);
  await expect(asked(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "The first choice is number 0").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(rightAnswers(page)).toHaveText(["blue", "green"]);
});

test("an unknown header is dropped in one step", async ({ page }) => {
  await beginWith(page, "Beast\tYoung\nCow\tCalf\nHen\tChick\n");
  await page.getByText("Misread?").click();
  await page.getByLabel("The first row names the columns").check();
  await expect(asked(page)).toHaveText(["Cow", "Hen"]);
});

test("misread columns are put right, after a reload too", async ({ page }) => {
  await beginWith(page, "Rome\tItaly is ruled from here\nBern\tSwitzerland is ruled from here\n");
  await expect(asked(page)).toHaveText(["Rome", "Bern"]);
  await page.reload();
  await page.getByText("Misread?").click();
  await page.getByLabel("Column 1").selectOption("answer");
  await expect(page.getByRole("alert")).toContainText("One column must hold the questions");
  await page.getByLabel("Column 2").focus();
  await page.getByLabel("Column 2").selectOption("question");
  await expect(asked(page)).toHaveText(["Italy is ruled from here", "Switzerland is ruled from here"]);
  await expect(page.getByLabel("Column 2")).toBeFocused();
  await expectAccessible(page);
});

test("what is left out is named, in the page's language", async ({ page }) => {
  await beginWith(page, "Why?\nAnswer: So\nHint: think\nWhy?\nAnswer: So\n");
  await expect(page.locator(".list-summary")).toContainText("Remarks such as “Hint: think” were left out.");
  await expect(page.getByText("Row 4 (“Why?”) was skipped. The same question is in row 1.")).toBeVisible();
  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByText("Dieselbe Frage steht in Zeile 1.")).toBeVisible();
});
