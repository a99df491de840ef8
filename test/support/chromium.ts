import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../../tools/chromium.ts";

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its location.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}
