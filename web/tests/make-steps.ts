// What the tests and the benchmark do to make a quiz, in a teacher's terms.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { PAGE } from "./browsers";
import { button, downloaded, expect, open } from "./page";

/** Cells as a spreadsheet copies them: a header, and so many sums with a right answer and two wrong ones. */
export function sums(count: number): string {
  const row = (_: unknown, n: number) => `What is ${n} + 7?\t${n + 7}\t${n + 8}\t${n + 17}\n`;
  return `Question\tRight answer\tWrong answer\tWrong answer\n${Array.from({ length: count }, row).join("")}`;
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function drop(page: Page, name: string, text: string): Promise<void> {
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, text] as const,
  );
}

export function undoButton(page: Page): Locator {
  return button(page, "Undo the last change");
}

/** Types them into the second step's fields. */
export async function setNumbers(page: Page, numbers: Record<string, number>): Promise<void> {
  if (!(await page.getByLabel("Seconds for a throw", { exact: true }).isVisible())) {
    await page.getByText("More settings").click();
  }
  for (const [name, number] of Object.entries(numbers)) {
    await page.getByRole("spinbutton", { name }).fill(String(number));
  }
  await untilMade(page);
}

export function asked(page: Page): Locator {
  return page.locator(".question-table .asked");
}

export async function beginWith(page: Page, list: string, address = PAGE): Promise<void> {
  await open(page, "#make", address);
  await page.locator(".list-field").waitFor();
  await paste(page, list);
  await asked(page).first().waitFor();
}

/** On the first step. */
export async function takeTurns(page: Page): Promise<void> {
  await page.getByRole("radio", { name: "Small groups take turns" }).check();
}

export async function untilMade(page: Page): Promise<void> {
  await expect(page.locator(".figures")).toHaveAttribute("aria-busy", "false");
}

export async function toBoard(page: Page): Promise<void> {
  await page.locator(".steps button").nth(1).click();
  await untilMade(page);
}

export async function toPlay(page: Page): Promise<void> {
  await page.locator(".steps button").nth(2).click();
  await page.locator(".finished").waitFor();
}

/** Downloads it on the last step. */
export async function boardFile(page: Page): Promise<string> {
  await toPlay(page);
  return readFileSync(await downloaded(button(page, "Download the board file")), "utf8");
}

export function square(page: Page, number: number): Locator {
  return page.locator(".made-board polygon").nth(number);
}

/** Saves the form that is open. */
export async function save(page: Page): Promise<void> {
  await page.locator("dialog .primary").click();
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** The milliseconds from the tap that asks for a board of 60 questions until it is there with its figures. */
export async function designTime(page: Page): Promise<number> {
  await beginWith(page, sums(60));
  return page.evaluate(async () => {
    const start = performance.now();
    document.querySelector<HTMLElement>(".onward button")?.click();
    while (!document.querySelector('[aria-busy="false"] .made-board img')) {
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  });
}
