import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startScriptBytes, startScripts } from "../../tools/start-script.ts";
import { built } from "../support/build.ts";

describe("the script that Foundry loads at start", () => {
  const start = startScripts(built("system")).join("\n");

  it("is at most 200,000 bytes gzipped, with all that it imports", () => {
    expect(start.includes("ShipSheet=class")).toBe(true);
    expect(startScriptBytes(built("system"))).toBeLessThanOrEqual(200_000);
  });

  it("holds none of its libraries' debugging text", () => {
    expect(start.includes("To enable the plugin")).toBe(false);
  });

  it("takes each download as a whole module, as a second try does", () => {
    expect(start).toMatch(/import\(`\.[^`]+`\)/);
    expect(start).not.toMatch(/import\(`\.[^`]+`\)\.then/);
  });

  it.each([
    ["referee", "wildspace.resolved"],
    ["autopilot", "There is no autopilot"],
    ["drawing of effects", "photosensitiveMode"],
    ["shipyard's forms", "Shipyard.refreshWeaponHint"],
    ["forecast's window", "data-forecast"],
    ["forecast's statistics", "1.959964"],
  ])("leaves the %s to be loaded on demand", (_, mark) => {
    const folder = join(built("system"), "chunks");
    const chunks = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    expect([chunks.some((code) => code.includes(mark)), start.includes(mark)]).toEqual([true, false]);
  });
});
