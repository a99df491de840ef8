import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium } from "../../tools/chromium.ts";

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its location.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

/** What axe finds serious or critical within a selector, by all of its rules or only those named. */
export async function seriousFaults(page: Page, within: string, rules?: string[]): Promise<string[]> {
  // Left to itself, the builder loads axe again and opens a second page for every check.
  const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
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
