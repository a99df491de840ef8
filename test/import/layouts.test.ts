import { describe, expect, test } from "vitest";
import { doubts, outline, ship, ships } from "./helpers.ts";

const PLOVER = {
  name: "Plover",
  tons: 32,
  hull: 30,
  minCrew: 9,
  maxCrew: 32,
  maneuverClass: "C",
  armourRating: 4,
  material: "thin-wood",
  keel: 110,
  beam: 22,
  ram: "blunt",
  weapons: ["heavy catapult", "light ballista", "light ballista"],
  doubts: [],
};
const ARMS = "2 light ballistae, 1 heavy catapult, blunt ram";
const PAIRS = [
  ["Tonnage", "32 tons"],
  ["Hull Points", "30"],
  ["Crew", "9/32"],
  ["Maneuver Class", "C"],
  ["Armor Rating", "4"],
  ["Saves As", "Thin wood"],
  ["Standard Armament", ARMS],
  ["Keel Length", "110'"],
  ["Beam Length", "22 ft."],
] as const;
const each = (line: (label: string, value: string) => string) => PAIRS.map(([a, b]) => line(a, b)).join("\n");
const BLOCK = each((label, value) => `${label}: ${value}`);
const HEADER = ["Ship", ...PAIRS.map(([label]) => label)];
const ROW = ["Plover", ...PAIRS.map(([, value]) => value)];
const table = (separator: string, ...rows: string[][]) =>
  rows
    .map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join("\n");
const CSV = table(",", HEADER, ROW);

const LAYOUTS = {
  "labels and colons": `Plover\n${BLOCK}`,
  "a title and a line of prose": `Ships of the Reach\n\nPlover\nA quick courier.\n\nStatistics\n${BLOCK}`,
  tabs: `Plover\n${each((label, value) => `${label}\t${value}`)}`,
  "values under their labels": `Plover\n${each((label, value) => `${label}\n${value}`)}`,
  "double spacing": `Plover\n\n${BLOCK.replaceAll("\n", "\n\n")}`,
  "no colons": `Plover\n${each((label, value) => `${label} ${value}`)}`,
  "one line": `Plover: ${BLOCK.replaceAll("\n", "; ")}`,
  "keys with underscores": `plover:\n  name: Plover\n${each((a, b) => `  ${a.toLowerCase().replace(" ", "_")}: ${b}`)}`,
  "a Markdown list": `## Plover\n${each((label, value) => `- **${label}:** ${value}`)}`,
  "a Markdown table of pairs": `# Plover\n| Stat | Value |\n|---|---|\n${each((a, b) => `| **${a}** | ${b} |`)}`,
  "a wiki list": `== Plover ==\n${each((label, value) => `* '''${label}:''' [[Page|${value}]]`)}`,
  "a wiki infobox": `{{Infobox ship\n| name = Plover\n${each((a, b) => `| ${a} = ${b.replaceAll(", ", "<br>")}`)}\n}}`,
  "a list of weapons with their crews": `Plover\n${BLOCK.replace(ARMS, "\n2 Light Ballistas\nCrew: 1 each\n1 Heavy Catapult\nCrew: 5\nBlunt Ram")}`,
  "two columns, with the weapons down the right": [
    "Plover",
    "Built By: Gnomes        Saves As: Thin Wood",
    "Tonnage: 32 tons        Standard Armament:",
    "Hull Points: 30           2 light ballistae",
    "Crew: 9/32                  Crew: 1 each",
    "Manoeuvre Class: C        1 heavy catapult",
    "Landing - Land: No        1 blunt ram",
    "Armour Rating: 4        Keel Length: 110'",
    "                        Beam Length: 22'",
  ].join("\n"),
  "two columns that lost their gap": `Plover\n${BLOCK.replace(/\n(.*\n?)/g, " $1")}`,
  commas: CSV,
  "a code fence": `\`\`\`csv\n${CSV}\n\`\`\``,
  semicolons: table(";", HEADER, ROW),
  "cells pasted from a spreadsheet": table("\t", HEADER, ROW),
  "empty rows": `,,,\n\n${CSV.replace("\n", "\n,,,\n\n")}\n,,,\n`,
  "a cell of several lines": CSV.replace(
    ARMS,
    "2 light ballistae\nCrew: 1 each\n1 heavy catapult\nblunt ram",
  ),
  "a Markdown table": `| ${HEADER.join(" | ")} |\n|:--|--:|\n| ${ROW.join(" | ")} |`,
  "a wiki table": `{| class="wikitable"\n! ${HEADER.join(" !! ")}\n|-\n| ${ROW.join("\n| ")}\n|}`,
  "a spreadsheet of pairs": `Name,Plover\n${table(",", ...PAIRS.map((pair) => [...pair]))}`,
};

describe.each(Object.entries(LAYOUTS))("a ship written with %s", (_, text) => {
  test("is read whole", () => {
    expect(outline(ship(text))).toMatchObject(PLOVER);
  });

  test("reads the same with other line ends, a byte-order mark or in capitals", () => {
    for (const end of ["\r\n", "\r"]) expect(ship(`\uFEFF${text.replaceAll("\n", end)}`)).toEqual(ship(text));
    expect(outline(ship(text.toUpperCase()))).toMatchObject({ ...PLOVER, name: "PLOVER" });
  });

  test.each(["\n", "\n\n"])("is told apart from the next, after %j", (gap) => {
    const both = ships(text + gap + text.replaceAll("Plover", "Knot"));
    expect(both.map(outline)).toMatchObject([PLOVER, { ...PLOVER, name: "Knot" }]);
  });
});

test.each([
  "My fleet,,,\nAs of midwinter\n",
  "Ships, crew and weapons",
  "Crew: the Red Hand",
  "Tonnage 10 to 50",
  "Our fleet\nTons: spatial; Crew: min/max",
])("the title %j above the header changes nothing", (title) => {
  expect(ships(`${title}\n${CSV}`)).toEqual(ships(CSV));
});

test("the barest stat block above a table is still a ship", () => {
  expect(ships(`Knot\nMC: A\n${CSV}`).map(({ figures }) => figures.name)).toEqual(["Knot", "Plover"]);
});

test("a thousand whole stat blocks are read, and a flood of tiny lines is refused", () => {
  expect(ships(`Plover\n${BLOCK}\n\n`.repeat(1000))).toHaveLength(1000);
  expect(() => ships(`Plover\n${BLOCK}${"\na".repeat(100_000)}`)).toThrow("Import.tooManyPieces");
});

test("a table and a stat block may share a paste", () => {
  const names = ships(`${CSV}\n\nKnot\n${BLOCK}\n\n${CSV}`).map(({ figures }) => figures.name);
  expect(names).toEqual(["Plover", "Knot", "Plover"]);
});

test("a table may have a ship to a column", () => {
  expect(ships("Name;Knot;Stint\nTons;5;7\nMC;A;B").map(outline)).toMatchObject([
    { name: "Knot", tons: 5, maneuverClass: "A" },
    { name: "Stint", tons: 7, maneuverClass: "B" },
  ]);
});

test("a row of totals is no ship, and is reported", () => {
  const knot = ship("Name,Tons,Owner\nKnot,5,Ysolde\nTotal,5,");
  expect(doubts(knot)).toEqual([expect.stringContaining('"Total, 5"')]);
  expect(knot.notes).toBe("Owner: Ysolde\nTotal, 5");
});

test("prose and unknown labels are kept in the notes, and start no new ship", () => {
  const prose = "Crew: Mostly gnomes, who are paid by the explosion rather than by the week.";
  const plover = ship(`Plover\nFigurehead: an owl\n${BLOCK}\n\nHistory\n${prose}`);
  expect(plover.notes).toBe(`Figurehead: an owl\nHistory\n${prose}`);
});

test("a figure given twice keeps the first", () => {
  const knot = ship("Knot\nTons: 5\nAR: 3\nAR: 6");
  expect(knot.figures.armourRating).toBe(3);
  expect(doubts(knot)).toEqual(['Armour Rating is given twice. The first was kept, not "6".']);
});
