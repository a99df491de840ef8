import { expect, test } from "vitest";
import { GM } from "../../../../src/engine/viewer.ts";
import { player } from "../../../support/fleet.ts";
import { weapon } from "../../../support/weapons.ts";
import { barFor } from "../../../ui/bar-for.ts";
import { panelFor } from "../screens.ts";
import { ATTACKS, atSquid, heroFight, SLOTS, use } from "./party.ts";

const postOf = (table, viewer = player("hero"), picked = {}) =>
  panelFor(table, viewer, { person: "hero", picked });
const buttonOf = (post, id: string) => post.deck.attacks.find((one) => one.id === id);

test("a button gives reach and slots, and odds only to those who know the target's figures", () => {
  const table = heroFight();
  expect(buttonOf(postOf(table), "bow").detail).toBe(
    "+5 · 2 × 1d8 piercing · 2 hexes, or 10 at long range · 3 left",
  );
  // +5 hits AC 12 on a 7, and +1 makes DC 15 on a 14.
  expect(buttonOf(postOf(table, GM), "bow").detail).toContain("70% to hit");
  expect(buttonOf(postOf(table, GM), "fireball").detail).toContain("65% fail · catches 3");
  expect(buttonOf(postOf(table), "fireball").detail).toBe(
    "Reflex DC 15 · 2d6+20 fire · 2 hexes · level 3+, 2 slots",
  );
  expect(buttonOf(postOf(table), "spray").blocked).toContain("too far for Poison spray");
});

test("a weapon that reaches another hex only at long range says so", () => {
  const table = heroFight({ hero: { scalesRanges: false } });
  expect(buttonOf(postOf(table), "bow").detail).toContain("· 2 hexes at long range ·");
});

test("a hero's bar says why a spell cannot be cast, and a ship's bar says whose spell it offers", () => {
  const hero = { attacks: { fireball: ATTACKS.fireball } };
  const fireballOn = (bar) => bar.model().offers.find(({ label }) => label === "Fireball");
  expect(fireballOn(barFor(heroFight({ hero, hexes: 3 }), player("hero"))).blocked).toContain("too far");
  const table = heroFight({ hero });
  expect(fireballOn(barFor(table, GM)).detail.split(" · ")[0]).toBe(table.battle.people.hero.name);
});

test("one click aims at the deck, or at what is picked", () => {
  const table = heroFight({ squid: { weapons: { gun: weapon("medium ballista") } } });
  const sent = (mark: string) => postOf(table, GM, { mark }).click("use", { attack: "bow" });
  expect(sent("")).toEqual(atSquid("bow"));
  expect(sent("ship")).toEqual(atSquid("bow", { at: "hull" }));
  expect(sent("squid post:gun")).toEqual(atSquid("bow", { weapon: "gun" }));
  expect(postOf(table).click("use", { attack: "bless" })).toEqual(use("bless"));
});

test("a slot is asked for only where there is a choice that matters", () => {
  const form = postOf(heroFight()).click("use", { attack: "fireball" });
  expect(form.groups[0].fields[0].choices.map(({ label }) => label)).toEqual([
    "Level 3 (1 left) · 2d6+20",
    "Level 5 (1 left) · 4d6+20",
  ]);
  expect(form.command({ slot: "fifth" })).toEqual(atSquid("fireball", { slot: "fifth" }));
  const onlyThird = heroFight({ hero: { slots: { third: SLOTS.third } } });
  expect(postOf(onlyThird).click("use", { attack: "fireball" })).toEqual(atSquid("fireball"));
});

test("a healer chooses among those who are hurt", () => {
  const table = heroFight({ wasp: { crew: { lost: 2 } } });
  table.edit(({ people }) => (people.friend.hitPoints.value = 3));
  const form = postOf(table).click("use", { attack: "cure" });
  expect(form.groups[0].fields[0].choices.map(({ value }) => value)).toEqual(["friend", "post:deck"]);
  expect(form.command({ patient: "post:deck" })).toEqual(use("cure", { person: "post:deck" }));
});

test("a gunner who is loading is offered another weapon, and the GM is asked what an unknown spell does", () => {
  const weapons = { gun: weapon("medium ballista"), other: weapon("medium ballista") };
  const table = heroFight({ wasp: { weapons, posts: { gun: { named: ["hero"] } } } });
  table.play({ type: "unload", ship: "wasp", weapon: "gun" });
  const post = postOf(table);
  expect(post.deck.attacks[0]).toMatchObject({ order: "leadGun", id: "other" });
  expect(post.click("leadGun", { attack: "other" })).toMatchObject({
    type: "leadGun",
    who: "hero",
    weapon: "other",
  });

  table.play(use("fog"), [], player("hero"));
  const ruling = panelFor(table, GM).click("ruleOnHelp", { who: "hero", allow: "true" });
  table.play(ruling.command({ target: "wasp", effect: "attack", amount: "0", turns: "1" }));
  expect(table.ship("wasp").slot).toMatchObject({ offers: [], boosts: [] });
});
