import { expect, test } from "vitest";
import { doubts, outline, ship, ships } from "./helpers.ts";

const FIGURES = "Tonnage: 36\nHull Points: 34\nCrew: 11/36\nManeuver Class: C\nArmor Rating: 5";
const BLOCK = `${FIGURES}\nStandard Armament:\n  1 Heavy Catapult\n  2 Light Ballistae`;
const WHIMBREL = {
  name: "Whimbrel",
  tons: 36,
  hull: 34,
  minCrew: 11,
  maxCrew: 36,
  armourRating: 5,
  keel: null,
  cost: null,
  ram: null,
  weapons: ["heavy catapult", "light ballista", "light ballista"],
};

const ARTICLES = {
  "headings that are labels":
    "Crew\nEleven hands are enough.\nWeapons\nSome owners add 2 bombards at the bow.",
  "a sentence after a label": "Weapons: smugglers have been known to add 4 medium jettisons.",
  "a sentence that opens with a count": "3 heavy jettisons were fitted to the first of the class.",
  "labels that end in Ship": "Ship Uses\nPrison Ship: The hold is fitted with cells.\nHospital Ship: Rare.",
  "a use that is called Ram": "Ship Uses\nRam: An old hull is sometimes filled with stones and let go.",
  "a wrapped sentence": "She is narrow, and seems to be of no great\nlength, 90 feet at the most.",
  "labels inside a sentence": "The first was lost with all hands, crew 30, tonnage 50, off the rings.",
  "a list of parts":
    "The yard sells the hull, crew, weapons, and helm as one lot.\nIt asks 5, 6, or 7 months.",
  "a short sentence": "Pirates favour 3 heavy jettisons.",
  "a plain sentence that opens with a count": "6 heavy catapults fit along each side in wartime.",
  "a heading that names a weapon": "Catapult Barge\nIt is slow, and few are left.",
  "a famous ship": "History\nShip: Grey Lady\nCrew: 12 gnomes",
  "the cost of something else": "Repair Cost: 900 gp",
};

test.each(Object.entries(ARTICLES))("an article with %s only adds to the notes", (_, article) => {
  const text = `Whimbrel\n${BLOCK}\n\n${article}`;
  const read = ships(`${text}\n\n${text.replace("Whimbrel", "Knot")}`);
  const same = { ...WHIMBREL, doubts: [] };
  expect(read.map(outline)).toMatchObject([same, { ...same, name: "Knot" }]);
  for (const { notes } of read) for (const word of article.match(/\w+/g) ?? []) expect(notes).toContain(word);
});

test.each([
  "Other Configurations\n\nGunboat\nArmor Rating: 3\nWeapons: 6 bombards",
  "Other Configurations\n\nGunboat\nTonnage: 40\nWeapons:\n  6 bombards",
  "Gunboat\nWeapons: 6 bombards",
  "Weapons\n6 bombards",
  "Weapon, Crew, Range\n6 bombards, 3, 2",
])("the refit %j is no ship, and is warned of", (refit) => {
  const read = ship(`Whimbrel\n${BLOCK}\n\n${refit}`);
  expect(outline(read)).toMatchObject(WHIMBREL);
  expect(doubts(read)).toContainEqual(expect.stringContaining("6 bombards"));
  expect(read.notes).toContain("6 bombards");
});

test("a block goes on after a sentence or a heading that breaks into it", () => {
  const broken = BLOCK.replace("Crew", "She is thought to be lucky.\nCrew").replace(
    "Armor",
    "\nCombat\nArmor",
  );
  expect(outline(ship(`Whimbrel\n${broken}`))).toMatchObject({ ...WHIMBREL, doubts: [] });
});

test("a name may stand above an introduction, which may mention a figure", () => {
  const text = `Name: Whimbrel\nShe is a courier of the outer moons.\nCrew: 3 families\nThey are paid in shares.\n${BLOCK}`;
  expect(ships(`${text}\n\n${text}`).map(outline)).toMatchObject([WHIMBREL, WHIMBREL]);
});

test("a page with no figures makes no ship, and a name may begin with a label", () => {
  const page = (key: string, name: string, figures: string) =>
    `${key}:\n  name: ${name}\n${figures.replace(/^(?=.)/gm, "  ")}\n  text:\n    It is rarely seen.\n    crew:\n    None\n`;
  const text = [page("a", "Whimbrel", BLOCK), page("b", "", ""), page("c", "Cargo: Scow", BLOCK)].join("\n");
  expect(ships(text).map(outline)).toMatchObject([WHIMBREL, { ...WHIMBREL, name: "Cargo: Scow" }]);
});

test.each([
  "",
  "Armament:",
  "Guns: 2 bombards",
  "Weapons: she is said to carry 2 bombards in her hold.",
  "Weapons: 2 net throwers",
  "Weapons: see below",
  "Weapons:\n  small: none\n  large: 2 bombards",
  "\nOther Configurations\nWeapons: 2 bombards",
])("a ship left unarmed by %j is warned of", (lines) => {
  const { weapons, warnings } = ship(`Whimbrel\n${FIGURES}\n${lines}`);
  expect(weapons).toEqual([]);
  expect(warnings.map(({ key }) => key)).toContainEqual(expect.stringMatching(/^unarmed/));
});

test.each(["None", "\n  none", "None (a ferry)", "1 piercing ram"])(
  "an armament of %j is no fault",
  (list) => {
    const { warnings } = ship(`Whimbrel\n${FIGURES}\nArmament: ${list}`);
    expect(warnings.filter(({ key }) => key !== "assumed")).toEqual([]);
  },
);

test("a weapon that has strayed from its list is warned of", () => {
  const read = ship(`Whimbrel\n${BLOCK}\nBeam: 20\n2 bombards`);
  expect(doubts(read)).toEqual([expect.stringContaining('"2 bombards"')]);
});
