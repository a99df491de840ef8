import { expect, test } from "vitest";
import { CATALOGUE, doubts, ship } from "./helpers.ts";

const armed = (list: string, catalogue = CATALOGUE) => ship(`Knot\nTons: 5\nWeapons: ${list}`, catalogue);
const names = (list: string) => armed(list).weapons.map(({ name }) => name);
const TURRET = ["fore", "port", "starboard", "aft"];

test.each([
  "2 Heavy Ballistae",
  "heavy ballistas (2)",
  "Ballista, Heavy x2",
  "2x hvy. ballista",
  "Two heavy ballistas (crew: 4 each)",
  "2 heavy ballistas, crew 4 each",
  "1 heavy ballista and 1 heavy ballista",
  "2 large ballistas",
  "1 heavy ballista 1 heavy ballista",
  "1 heavy ballista (crew: 4) 1 heavy ballista (crew: 4)",
  "heavy ballista heavy ballista",
  "Ballista, Heavy x1 Ballista, Heavy x1",
  "\n  Heavy ballistas: 2",
  "\n  1 heavy ballista\n    Range: 2\n    Cost: 800 gp\n  1 heavy ballista",
])("%s is two heavy ballistas", (list) => {
  expect(names(list)).toEqual(["heavy ballista", "heavy ballista"]);
  expect(doubts(armed(list))).toEqual([]);
});

test("a ram is found among weapons that run together", () => {
  expect(armed("2 small catapults 1 grasping ram 1 bombard")).toMatchObject({
    figures: { ram: "grappling" },
    weapons: [{ name: "light catapult" }, { name: "light catapult" }, { name: "bombard" }],
  });
});

test("a bare ram in a list does not swallow the line below it", () => {
  expect(names("\n  Ram\n  2 bombards")).toEqual(["bombard", "bombard"]);
});

test("the longest name wins", () => {
  expect(names("great bombard; Ballista, Light, Dual; bombard")).toEqual([
    "great bombard",
    "light dual ballista",
    "bombard",
  ]);
});

test.each([
  ["1 bombard", [TURRET]],
  ["2 bombards (forward)", [["fore"], ["fore"]]],
  ["1 bombard, stern", [["aft"]]],
  ["1 bombard (port bow)", [["fore", "port"]]],
  ["1 bombard (port side)", [["port"]]],
  ["3 bombards (2 fore, 1 aft)", [["fore"], ["fore"], ["aft"]]],
  ["2 bombards, port and starboard", [["port"], ["starboard"]]],
  ["3 bombards 2 fore 1 aft", [["fore"], ["fore"], ["aft"]]],
  ["Aft: 1 bombard, 1 small catapult", [["aft"], ["aft"]]],
  ["\n  Forward: 1 bombard\n  Aft:\n    1 bombard", [["fore"], ["aft"]]],
])("the mounts of %j", (list, arcs) => {
  expect(armed(list).weapons.map((one) => one.arcs)).toEqual(arcs);
});

test.each([
  ["1 catapult", ["medium catapult"], "1 catapult"],
  ["1 sweeper", ["gnomish sweeper"], "1 sweeper"],
  ["1 HC", ["heavy catapult"], "1 HC"],
  ["1 enchanted bombard", ["bombard"], "enchanted"],
  ["1 bombard or 2 light catapults", ["bombard"], "or 2 light catapults"],
  ["1 bombard (or 2 light catapults)", ["bombard"], "or 2 light catapults"],
  ["1 bombard\n  or 2 light catapults", ["bombard"], "or 2 light catapults"],
  ["1 bombard 3 net throwers", ["bombard"], "3 net throwers"],
  ["1 bombard, 2 ram hooks", ["bombard"], "2 ram hooks"],
  ["small: 1 bombard large: 4 bombards", ["bombard"], "large: 4 bombards"],
  [
    "\n  trader: 1 bombard\n  1 small jettison\n  raider:\n  4 bombards",
    ["bombard", "light jettison"],
    "4 bombards",
  ],
  ["\n  Main deck: 1 bombard", ["bombard"], "Main deck"],
  ["1 bombard, 3 net throwers", ["bombard"], "3 net throwers"],
])("%j is warned about and kept in the notes", (list, weapons, quoted) => {
  expect(names(list)).toEqual(weapons);
  expect(doubts(armed(list))).toEqual([expect.stringContaining(quoted)]);
  expect(armed(list).notes).toContain(quoted);
});

test("a world's own weapon is known by its name", () => {
  const own = CATALOGUE.slice(0, 1).map((one) => ({ ...one, name: "12-Pounder Bow Chaser" }));
  const { weapons } = armed("2 12-pounder bow chasers (aft)", [...CATALOGUE, ...own]);
  expect(weapons).toMatchObject(Array(2).fill({ name: "12-Pounder Bow Chaser", arcs: ["aft"] }));
});

test("an absurd count is cut short with a warning", () => {
  const read = armed("9999 light ballistas");
  expect(read.weapons).toHaveLength(100);
  expect(doubts(read)).toEqual([expect.stringContaining("at most 100 weapons")]);
});

test("a weapon with figures under only one ruleset is mounted, and its crew counted", () => {
  const profile = { range: 3, hull: "1d4", personnel: "2d6", loading: 1, crew: 7, threat: 20, multiple: 2 };
  const cannon = {
    ...CATALOGUE[0],
    name: "Moon Cannon",
    profiles: { classic: null, "skill-based": profile },
  };
  const { design } = ship("Knot\nTons: 3\nWeapons: 2 moon cannons", [cannon]);
  expect(design).toMatchObject({ crew: { min: 1, max: 1 + 2 * 7 }, nonCombatant: false });
});
