// What the card and the map tell of a hero's attack.
import { describe, expect, test } from "vitest";
import { CARDS } from "../../../../src/rulesets/index.ts";
import { allSeeing } from "../../../../src/ui/cards/line.ts";
import { clipsOf, shown, wordsOf } from "../../../ui/effects/stage.ts";
import { t } from "../../galleon/fleet.ts";
import { atSquid, heroFight, slotsLeft } from "./party.ts";

const arrow = (face: number, total = 3) => ({
  attack: { face, total: face + 5 },
  damage: [{ type: "piercing", total }],
});
const sectionOf = (events) => CARDS.sections(allSeeing(t), events)[0];
/** Each arrow at the deck draws its victim by lot. */
const shot = (more) => heroFight().play(atSquid("bow", more), more.at ? [] : more.rolled.map(() => 1)).events;

describe("an action of two arrows, of which one misses", () => {
  test.each([
    [[18, 2], "deck"],
    [[2, 18], "deck"],
    [[18, 2], "hull"],
  ])("is a hit on its card, and each arrow flies as it was rolled: %j at the %s", (faces, at) => {
    const events = shot({ rolled: faces.map((face) => arrow(face, 10)), ...(at === "hull" && { at }) });
    const { verdict, lines } = sectionOf(events);
    const hits = faces.map((face) => face === 18);
    const attacks = lines.filter(({ text }) => text.startsWith("Attack"));
    expect([verdict.text, attacks.map((line) => line.verdict?.text)]).toEqual([
      "Hit",
      hits.map((hit) => (hit ? undefined : "Miss")),
    ]);
    expect(clipsOf(shown(events), "missile").map(({ hit }) => hit)).toEqual(hits);
    expect(wordsOf(shown(events)).filter((text) => text === "Miss")).toHaveLength(1);
  });
});

test("the map counts those who fall, and gives the hit points of those who do not", () => {
  // Three hands of 6 hit points are caught, and the last saves against 8 damage.
  const cast = atSquid("fireball", { rolled: [{ damage: [{ type: "fire", total: 8 }] }] });
  const { events } = heroFight().play(cast, [1, 1, 1, 2, 2, 20, 2]);
  expect(wordsOf(shown(events))).toEqual(expect.arrayContaining(["Crew down ×2", "Crew −4 hp"]));
});

describe("what a host has rolled and paid for", () => {
  test("names the slot that it spent", () => {
    const table = heroFight({ hero: { slots: { fifth: { level: 5, value: 1, max: 2 } } } });
    const cast = { rolled: [{ damage: [] }], at: "hull", slot: "fifth", paid: true };
    const { lines } = sectionOf(table.play(atSquid("fireball", cast), Array(6).fill(1)).events);
    expect([lines.map(({ text }) => text), slotsLeft(table)]).toEqual([
      expect.arrayContaining(["A level 5 slot is spent (1 left)"]),
      [1],
    ]);
  });

  test("allows no save against an attack that has none, though the host gives it a DC", () => {
    const events = shot({ rolled: [{ ...arrow(18, 4), dc: 12 }] });
    expect(sectionOf(events).lines.at(-1).text).toBe("A deck hand takes 4, and has 2 left");
    expect(JSON.stringify(sectionOf(events))).not.toContain("DC");
  });
});
