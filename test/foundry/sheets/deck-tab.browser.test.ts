import { expect, test } from "vitest";
import { closeWindows, duel, hire, joinAsGM, newWorld, openTab, seatCrew, showTab } from "../helpers.ts";
import { inHost } from "../module/hosts.ts";

test("a player opens the Deck tab, and sees it follow the crew and the hull", async () => {
  const { gm, ann, hammer } = await duel();
  const captain = await hire(gm, "Captain Ysolde Marrow", ann);
  await gm.update(captain, { name: "<b>Bo</b> & Co" });
  await seatCrew(gm, hammer.actor, captain, "Lookout");
  await gm.grant(hammer.actor, ann, "OBSERVER");

  const sheet = await ann.openSheet(hammer.actor);
  expect(await sheet.locator(".ws-deck-plan").count()).toBe(0);
  await showTab(ann, sheet, "Deck");
  const plan = sheet.getByRole("img", { name: /^The deck of Hammership/ });
  expect(await plan.getAttribute("aria-label")).toContain("250 feet by 25");
  const lookout = sheet
    .getByRole("list", { name: "Who stands where" })
    .getByRole("listitem")
    .filter({ hasText: "Lookout" });
  expect(await lookout.innerText()).toContain("<b>Bo</b> & Co");
  expect(await plan.locator(".named title").textContent()).toBe("<b>Bo</b> & Co");

  await gm.update(hammer.actor, { system: { keel: 100, material: "stone" } });
  expect(await plan.getAttribute("aria-label")).toContain("100 feet by 25");
  expect(await plan.locator("image[href*='/deck/stone/']").count()).toBeGreaterThan(0);
});

test(
  "in the module, a ship in a compendium has a deck whose pictures load, and a creature has none",
  { tags: ["sweep"] },
  async () => {
    const gm = await joinAsGM(await newWorld(inHost("dnd5e")));
    const citadel = await openTab(gm, await gm.packEntry("ships", "Citadel"), "Deck");
    const pictures = await citadel
      .locator("[data-tab=deck] .ws-deck-plan image")
      .evaluateAll((all) =>
        Promise.all(all.map(async (one) => (await fetch(one.getAttribute("href") ?? "")).status)),
      );
    expect(new Set(pictures)).toEqual(new Set([200]));
    await closeWindows(gm);

    const ray = await gm.importEntry(await gm.packEntry("creatures", "Gloam Ray"));
    expect(await (await openTab(gm, ray, "Deck")).innerText()).toContain("A creature has no deck.");
  },
);
