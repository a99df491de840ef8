import fc from "fast-check";
import { expect, test } from "vitest";
import { isRefusal } from "../../src/engine/refusal.ts";
import { buildImported, importSizeRefusal, readShips } from "../../src/import/import.ts";
import { warningText } from "../../src/import/views/words.ts";
import { CATALOGUE, doubts, ship, ships, t } from "./helpers.ts";

const knot = (line: string) => ship(`Knot\nHull: 5\n${line}`);
const ids = () => {
  let next = 0;
  return () => `id${next++}`;
};

test.each([
  ["Tonnage: 2,500 tons", { tons: 2500 }],
  ["Tonnage: 12.0", { tons: 12 }],
  ["Tonnage: 1.80E+01", { tons: 18 }],
  ["Tonnage: １８", { tons: 18 }],
  ["AR: −2", { armourRating: -2 }],
  ["Crew: 1,000 / 2,000", { minCrew: 1000, maxCrew: 2000 }],
  ["Crew: 4-12", { minCrew: 4, maxCrew: 12 }],
  ["Keel x Beam: 80 x 15", { keel: 80, beam: 15 }],
  ["Saves as: Wood, thin", { material: "thin-wood" }],
  ["Ram: none", { ram: null }],
  ["Armor Class: 15", { armourRating: null }],
  ["Tonnage: 1/6 ton", { tons: 1 }],
  ["Tonnage: 2½ tons", { tons: 3 }],
  ["Tonnage: 12.2", { tons: 13 }],
  ["Tonnage18", { tons: 18 }],
  ["Saves AsThin Wood", { material: "thin-wood" }],
  ["Crew: 7/31 (total weapon crew: 5 or 6)", { minCrew: 7, maxCrew: 31 }],
  ["MC: d (see below)", { maneuverClass: "D" }],
  ["Keel: 95 (not counting the bowsprit)", { keel: 95 }],
  ["Ship's Rating: as per helmsmen", { rating: null }],
  ["Cost: 41,500 gp", { cost: 41_500 }],
  ["Price: 1.1 million gold", { cost: 1_100_000 }],
  ["Cost: n/a (grown, not built)", { cost: null }],
  ["Cargo: 1 1/2 tons", { cargo: 1.5 }],
  ["Cargo: 0.125 tons", { cargo: 0.125 }],
  ["Cargo Capacity: 4,000 lb.", { cargo: 2 }],
  ["Cargo: none", { cargo: 0 }],
  ["man_days_fresh_air: 2,160", { air: 2160 }],
  ["Air Capacity: 600 man-days", { air: 600 }],
])("%s is read without doubt", (line, figures) => {
  expect(knot(line).figures).toMatchObject(figures);
  expect(doubts(knot(line))).toEqual([]);
});

test.each([
  ["Tonnage: 55-100 tons", { tons: 55 }],
  ["Tonnage: 1.200", { tons: 1200 }],
  ["Tonnage: 0", { tons: null }],
  ["MC: b/d", { maneuverClass: "B" }],
  ["MC: average", { maneuverClass: null }],
  ["Saves as: wood", { material: "thick-wood" }],
  ["Saves as: stone or metal", { material: "stone" }],
  ["Keel: 30 m", { keel: 98 }],
  ["Beam: varies", { beam: null }],
  ["Crew: 18-Jun", { minCrew: null, maxCrew: null }],
  ["Ram: yes", { ram: "blunt" }],
  ["Tonnage: 40/60", { tons: 40 }],
  ["AR: 5 (2)", { armourRating: 5 }],
  ["Saves as: bone (ceramic)", { material: "bone" }],
  ["SR: as per helmsman -2", { rating: null }],
  ["Cost: 700 sp", { cost: null }],
  ["Cargo: 10-20 tons", { cargo: 10 }],
  ["Air: 4 months", { air: null }],
])("%s is warned about and kept in the notes", (line, figures) => {
  const read = knot(line);
  expect(read.figures).toMatchObject(figures);
  expect(doubts(read)).toEqual([expect.stringContaining(line.split(": ")[1] ?? line)]);
  expect(read.notes).toBe(line);
});

test("a crew of two ranges is no date", () => {
  expect(knot("Crew: 12-18/50-70").figures).toMatchObject({ minCrew: 12, maxCrew: 50 });
});

test.each([
  "small: 200 tons large: 450 tons",
  "small: 200 tons\n  large: 450 tons",
  "\n  coastal: 200 tons\n  deep: 450 tons",
])("of the versions %j the first is taken, with a warning", (value) => {
  const read = knot(`Tonnage: ${value}`);
  expect(read.figures.tons).toBe(200);
  expect(doubts(read)).toEqual([expect.stringContaining("450 tons")]);
  expect(read.notes).toContain("450 tons");
});

test("a ship too large for the rules is read as given, and built as large as they allow", () => {
  const read = ship("Moon\nTonnage: 2.5 million tons\nHull Points: 2.5 million");
  expect(read.figures).toMatchObject({ tons: 2_500_000, hull: 2_500_000 });
  expect(doubts(read)).toHaveLength(2);
  expect(buildImported(read, ids(), "")).toMatchObject({ tons: 100_000, hull: { max: 100_000 } });
});

test("cost, cargo and air reach the ship, from a block or a table", () => {
  const read = [
    knot("Cost: 800 gp\nCargo: 3.5 tons\nAir: 90"),
    ship("Name,Tons,Cost,Cargo,Air\nKnot,5,800,3.5,90"),
  ];
  for (const one of read)
    expect(buildImported(one, ids(), "")).toMatchObject({ price: 800, hold: 3, airCapacity: 90 });
});

test("each missing figure gets a default and a warning that states it", () => {
  const read = ship("Tonnage: 60");
  expect(read.warnings.map((warning) => warningText(t, warning).replace(/: no usable.*, so/, ""))).toEqual([
    expect.stringContaining("No name"),
    expect.stringContaining("The ship is unarmed"),
    "Hull points 60 is assumed.",
    "Minimum crew 20 is assumed.",
    "Maximum crew 60 is assumed.",
    "Maneuverability Class D is assumed.",
    "Armour Rating 7 is assumed.",
    "Saves as Thick wood is assumed.",
    "Keel 0 is assumed.",
    "Beam 0 is assumed.",
    "Helm Major helm is assumed.",
  ]);
  expect(buildImported(read, ids(), "Hulk")).toMatchObject({ name: "Hulk", hull: { value: 60, max: 60 } });
});

test.each([
  ["Tons: 50\nPower Type: Major or minor helm", { kind: "minor" }],
  ["Tons: 51\nPower Type: Major or minor helm", { kind: "major" }],
  ["Tons: 20\nPower Type: Furnace\nShip's Rating: 2", { kind: "nonstandard", rating: 2 }],
  ["Tons: 60\nPower Type: Tide helm\nShip's Rating: As per helmsman", { kind: "major" }],
  ["Tons: 101", { kind: "nonstandard", rating: 1 }],
])("%j gives a helm that moves the ship", (lines, helm) => {
  expect(knot(lines).design.helm).toMatchObject(helm);
});

test("a launched ship has its own hull points, numbered weapons and hands at every post", () => {
  const launched = buildImported(knot("Tons: 9\nCrew: 2/9\nWeapons: 2 medium ballistas"), ids(), "");
  expect(launched).toMatchObject({
    id: "id0",
    tons: 9,
    hull: { value: 5, max: 5 },
    weapons: { id1: { name: "medium ballista 1" }, id2: { name: "medium ballista 2" } },
    posts: {
      helm: { hands: 1 },
      id1: { hands: 2 },
      id2: { hands: 2 },
      lookout: { hands: 1 },
      relief: { hands: 1 },
      deck: { hands: 2 },
    },
  });
});

test.each(["", "Dear diary,\nthe crew: mutinous.", "Name,Tons\n", "Fruit,Price\nApple,3"])(
  "%j holds no ship",
  (text) => {
    expect(readShips(text, CATALOGUE)).toMatchObject({ refused: "Import.noShips" });
  },
);

test("an import holds at most 1 MB and 1,000 ships", () => {
  const fleet = (count: number) => `Name,Tons\n${"Knot,5\n".repeat(count)}`;
  expect(ships(fleet(1000))).toHaveLength(1000);
  expect(readShips(fleet(1001), CATALOGUE)).toMatchObject({ refused: "Import.tooMany" });
  expect(importSizeRefusal(1_000_000)).toBeNull();
  expect(readShips("x".repeat(1_000_001), CATALOGUE)).toMatchObject({ refused: "Import.tooLarge" });
});

test("whatever is read can be launched, and its warnings put into words", () => {
  const labels = [
    "Name: ",
    "Tons: ",
    "Crew: ",
    "AR: ",
    "Weapons: ",
    "Ram: ",
    "SR: ",
    "Keel x beam: ",
    "Name,Tons\n",
  ];
  const values = [
    "0",
    "-7",
    "99999",
    "3/1",
    "2.5",
    " light ballista",
    " or ",
    " ram",
    "(",
    '"',
    ",",
    "|",
    "\n",
    "\n",
  ];
  const text = fc.array(fc.constantFrom(...labels, ...values), { minLength: 10, maxLength: 40 });
  fc.assert(
    fc.property(text, (parts) => {
      const read = readShips(parts.join(""), CATALOGUE);
      for (const one of isRefusal(read) ? [] : read) {
        expect(buildImported(one, ids(), "Hulk").hull.value).toBeGreaterThan(0);
        for (const warning of one.warnings) expect(warningText(t, warning)).not.toContain("undefined");
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
