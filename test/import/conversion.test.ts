// By the house rules: SR is a tenth of the speed, MC goes by the keel, and ten hit points are a hull point.
import { expect, test } from "vitest";
import { buildImported, readShips } from "../../src/import/import.ts";
import { previewOf } from "../../src/import/views/preview.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readShips as readStock } from "../../tools/packs/ships.ts";
import { readWeapons } from "../../tools/packs/weapons.ts";
import { ROOT } from "../support/build.ts";
import { at } from "../support/fleet.ts";
import { fight } from "../support/table.ts";
import { CATALOGUE, doubts, outline, ship, ships, t } from "./helpers.ts";

const RUFF = "Ruff\nArmor Class: 14\nHit Points: 260\nDamage Threshold: 10";
const ruff = (lines: string) => ship(`${RUFF}\n${lines}`);

test.each([
  ["Speed: fly 35 ft. (4 mph)", 4],
  ["Speed 20 ft., fly 70 ft.", 7],
  ["Speed: 2 1/2 mph", 3],
  ["Speed: 3 ft.", 1],
  ["Travel Pace 6 miles per hour (144 miles per day)", 6],
  ["Helm: major\nSpeed: 50 ft.", 5],
  [
    "Movement: Oars\nAC 12\nHP 90\nSpeed (water) 20 ft.\nMovement: Sails\nAC 12\nHP 90\nSpeed (water) 40 ft.",
    4,
  ],
])("%j is SR %i", (lines, rating) => {
  expect([ruff(lines).design.helm, doubts(ruff(lines))]).toMatchObject([{ kind: "nonstandard", rating }, []]);
});

test.each([
  [60, "B"],
  [61, "C"],
  [120, "C"],
  [200, "D"],
  [201, "E"],
])("a keel of %i feet is MC %s", (keel, maneuverClass) => {
  expect(ruff(`Keel: ${keel}`).design.maneuverClass).toBe(maneuverClass);
});

test.each([
  ["1 ballista", ["fore port starboard aft"]],
  ["3 ballistae", ["fore port", "fore starboard", "fore"]],
  ["2 ballistae (aft), 1 cannon (broadside)", ["aft", "aft", "port starboard"]],
])("%j has these arcs", (list, arcs) => {
  expect(ruff(`Weapons: ${list}`).weapons.map((one) => one.arcs.join(" "))).toEqual(arcs);
});

test("a stock hull of the same name lends its MC and its mounts", () => {
  const hulls = [...readStock(ROOT, readWeapons(ROOT)).values()].map((one) => one.ship);
  const text = `${RUFF.replace("Ruff", "Hammer Ship")}\nKeel: 250\nWeapons: 1 ballista, 1 mangonel`;
  expect(readShips(text, CATALOGUE, hulls)).toMatchObject([
    {
      design: { maneuverClass: "D" },
      weapons: [{ arcs: ["port", "starboard", "aft"] }, { arcs: ["fore", "port", "starboard"] }],
    },
  ]);
});

test.each(["Creature Capacity: 12 crew, 30 passengers", "Crew: 12\nPassengers: 30"])(
  "%j has room for 42",
  (lines) => {
    expect(ruff(lines).design.crew).toMatchObject({ min: 12, max: 42 });
  },
);

test.each([
  ["AC 17/12\nHit Points 500/40", { hull: 50, armourRating: 3, doubts: [] }],
  ["AC 17/12\nHit Points 40/500", { hull: 4, doubts: [] }],
  ["AC 17\nHit Points 500/40", { hull: 50, doubts: [expect.stringContaining('"500/40"')] }],
  ["AC 8; Hardness 5\nhp 900 (sails 240)", { hull: 90, armourRating: 12, doubts: [] }],
  ["AC 9\nHit Points 160 (damage threshold 5)", { hull: 16, armourRating: 11, doubts: [] }],
  ["AC 13\nHP 300", { hull: 30, armourRating: 7, doubts: [expect.stringContaining("as hit points")] }],
  ["AC 5\nHit Points 45", { hull: 45, armourRating: 5, doubts: [expect.stringContaining("as hull points")] }],
  ["AR 5\nHP 45", { hull: 45, armourRating: 5, doubts: [] }],
])("the hull of %j", (lines, figures) => {
  expect(outline(ship(`Ruff\n${lines}`))).toMatchObject(figures);
});

test("a Pathfinder ship gives its size in squares, and its passengers with its cargo", () => {
  const text = `Ruff\nColossal ship\nSquares 3 (20 ft. by 80 ft.) Cost 7,000 gp\nDEFENSE\nAC 4 Hardness 5\nhp 1,100 (sails 200)
OFFENSE\nMaximum Speed 60 ft. (wind); Acceleration 30 ft.\nCrew 16\nCargo/Passengers 40 tons/30 passengers`;
  const figures = { hull: 110, keel: 80, beam: 20, cost: 7000, rating: 6, cargo: 40, maxCrew: 46 };
  expect(outline(ship(text))).toMatchObject({ name: "Ruff", ...figures, doubts: [] });
});

test("each ship of a paste has its own edition", () => {
  const old = "Stilt\nHull Points: 260\nArmor Rating: 4";
  expect(ships(`${old}\n\n${RUFF}\n\n${old}`).map(outline)).toMatchObject([
    { name: "Stilt", hull: 260, armourRating: 4 },
    { name: "Ruff", hull: 26, armourRating: 6 },
    { name: "Stilt", hull: 260, armourRating: 4 },
  ]);
});

test.each([
  "# Ruff\n## Hull\n- AC: 14\n- Hit Points: 260\n## Mangonels\n- AC: 15\n- HP: 90\n- Count: 3\n## Fog Engine\n- AC: 18\n- HP: 20",
  "Ruff\n\n| Component | AC | Hit Points |\n|-|-|-|\n| Hull | 14 | 260 |\n| Helm | 18 | 50 |\n| Mangonels (3) | 15 | 90 |",
  `${RUFF}\nWeapons: 3 mangonels\n\nMangonel\nArmor Class: 15\nHit Points: 90`,
])("the components of %j make one ship with three catapults", (text) => {
  const weapons = Array(3).fill("medium catapult");
  expect(outline(ship(text))).toMatchObject({ name: "Ruff", hull: 26, armourRating: 6, weapons, doubts: [] });
});

test("a weapon with no AC of its own keeps its cost to itself", () => {
  const read = ruff("\n## Weapon: Cannon\nCost: 900 gp\nRanged Weapon Attack: +6 to hit");
  expect(outline(read)).toMatchObject({ cost: null, weapons: ["bombard"], doubts: [] });
});

test.each([
  [50, 35, 7],
  [35, 50, 13],
])(
  "a ship of %i feet, chasing one of %i for three rounds from 10 hexes, ends %i behind",
  (hunter, hare, gap) => {
    const launch = (id: string, speed: number, row: number) => ({
      ...buildImported(ruff(`Speed: fly ${speed} ft.\nCrew: 8`), () => id, ""),
      position: at(0, row),
    });
    const table = fight([launch("hunter", hunter, 0), launch("hare", hare, 10)]);
    for (let round = 0; round < 3; round++) {
      for (const id of ["hunter", "hare"]) {
        const to = { q: 0, r: table.ship(id).position.r + table.handling(id).rating };
        table.play({ type: "sail", ship: id, to });
        table.endTurn();
      }
    }
    expect(table.ship("hare").position.r - table.ship("hunter").position.r).toBe(gap);
  },
);

test.each([
  ["classic", "AR 15"],
  // 17 less the 2e rating of 5, less twice a Ship Size of 1.
  ["skill-based", "AC 10"],
])("the preview gives armour on the scale of %s", (ruleset, armour) => {
  const imported = ship("Gull\nTonnage: 5 tons\nArmor Rating: 5\nKeel/Beam 30/10");
  const [{ figures }] = previewOf(t, RULESETS.get(ruleset), [{ imported, img: "", update: null }]).ships;
  expect(figures).toContain(` · ${armour} · `);
});
