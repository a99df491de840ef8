// What the card and the map tell of a hero's attack.
import { describe, expect, test } from "vitest";
import { CARDS } from "../../../../src/rulesets/index.ts";
import { allSeeing } from "../../../../src/ui/cards/line.ts";
import { clipsOf, shown, wordsOf } from "../../../ui/effects/stage.ts";
import { t } from "../../galleon/fleet.ts";
import { atSquid, heroFight } from "./party.ts";

const arrow = (face: number, total = 3) => ({
  attack: { face, total: face + 5 },
  damage: [{ type: "piercing", total }],
});
const sectionOf = (events) => CARDS.sections(allSeeing(t), events)[0];
const shot = (more: object) => heroFight().play(atSquid("bow", more), more.at ? [] : [1, 1]).events;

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
