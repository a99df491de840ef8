import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium } from "../../tools/chromium.ts";

function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its location.");
  const args = ["--disable-background-networking", "--disable-gpu", "--in-process-gpu"];
  return chromium.launch({ executablePath, args, handleSIGTERM: false });
}

let shared: Promise<Browser> | undefined;

/** One browser for all the tests of a worker. It ends with the worker's process. */
export function sharedChromium(): Promise<Browser> {
  return (shared ??= launchChromium());
}

/** What axe finds serious or critical within a selector, by all of its rules or only those named. */
export async function seriousFaults(page: Page, within: string, rules?: string[]): Promise<string[]> {
  // Left to itself, the builder loads axe again and opens a second page for every check.
  const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
  await page.evaluate("document.documentElement.style.opacity = 1");
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe
    .options({ resultTypes: ["violations"], runOnly: rules })
    .include(within)
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ""}`));
}

/** A theme changes only colours, so the second needs only the rules about them. */
export const THEMES = [
  { theme: "light", rules: undefined },
  { theme: "dark", rules: ["color-contrast", "link-in-text-block"] },
];
