import { expect, test } from "vitest";
import { downRefusal } from "../../../src/engine/state/person.ts";
import { damageTaken } from "../../../src/rulesets/3e/damage/effects.ts";
import { standing } from "../../../src/rulesets/3e/heroes/marks.ts";
import { duel } from "../../support/duel.ts";
import { person, type PersonFigures } from "../../support/fleet.ts";

const BLOW = [
  { type: "fire", total: 15 },
  { type: "fire", total: 6 },
  { type: "cold", total: 9 },
] as const;

test.each<[string, PersonFigures, number, number]>([
  ["fire resistance 10", { reductions: { fire: 10 } }, 1, 11 + 9],
  ["fire resistance 10, after a save", { reductions: { fire: 10 } }, 0.5, 0 + 4],
  ["fire resistance 30, which spares none of the cold", { reductions: { fire: 30 } }, 1, 9],
  ["3e's vulnerability to fire", { resistances: { fire: 1.5 } }, 1, 31 + 9],
  ["both", { reductions: { fire: 10 }, resistances: { fire: 1.5 } }, 1, 16 + 9],
])("21 fire and 9 cold against %s", (_, figures, share, taken) => {
  expect(damageTaken(BLOW, share, person("ilse", figures))).toBe(taken);
});

test.each<[PersonFigures, string]>([
  [{}, "crewDown"],
  [{ incapacity: "paralysed" }, "Down.paralysed"],
  [{ incapacity: "unconscious", dying: true }, "Down.dying"],
])("someone who is down with %j is told why", (figures, reason) => {
  expect(downRefusal(person("ilse", figures)).refused).toBe(reason);
});

test.each([
  ["paralysed", 10],
  ["dead", 20],
] as const)("a blast on deck leaves someone who is %s with %i of 20 hit points", (incapacity, left) => {
  const people = [person("bo", { incapacity, hitPoints: { value: 20, max: 20 } })];
  const table = duel({}, { posts: { deck: { named: ["bo"], hands: 0 } } }, { people });
  const { battle } = table;
  const caster = { home: battle.ships.wasp } as never;
  const [, caught] = standing(battle, caster, { deck: battle.ships.squid, at: "deck", chosen: [] });
  table.play({ type: "harm", target: "squid", name: "Blast", damage: "10", marks: 5 });
  expect([table.hitPoints("bo"), caught.some(({ crewman }) => crewman.ref.id === "bo")]).toEqual([
    left,
    left < 20,
  ]);
});
