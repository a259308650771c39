import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browsers";

export default defineConfig({
  testDir: "tests",
  outputDir: "dist/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // The limits only end a test that hangs. Speed is the benchmark's to judge.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { launchOptions: CHROMIUM, locale: "en-GB", viewport: { width: 1024, height: 768 } },
});
