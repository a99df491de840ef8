import { expect, test } from "vitest";
import { browserView, queryFor, sortedBy } from "../../../src/foundry/tools/browser/view.ts";
import { readLibrary } from "../../../tools/packs/library.ts";
import { ROOT } from "../../support/build.ts";
import { t } from "../../import/helpers.ts";

const listings = Object.entries(readLibrary(ROOT).packs).flatMap(([pack, shelf]) =>
  [...shelf].map(([uuid, source]) => ({ uuid, pack, items: [], ...source })),
);

function view(query, more = {}) {
  return browserView({ t, ruleset: "classic", listings, mostRows: 100, ...more }, query);
}

function names(type, filters, sort = "name", descending = false) {
  return view({ type, filters, sort, descending }).rows.map(({ name }) => name);
}

test("a search takes words in any order, case or accent, and looks at a ship's weapons", () => {
  expect(names("weapon", { search: " catapült  HEAVY " })).toEqual(["Heavy Catapult"]);
  expect(names("ship", { search: "dorsal wasp" })).toEqual(["Wasp"]);
  expect(names("ship", { search: "(wasp" })).toEqual(["Wasp"]);
});

test("a span includes both its ends", () => {
  expect(names("ship", { "tons-min": "100", "tons-max": "100" })).toEqual([
    "Armada",
    "Deathspider",
    "Dreadnought",
    "Whaleship",
  ]);
  expect(names("weapon", { family: "ballista", "range-min": "6" })).toContain("Light Ballista");
  expect(names("weapon", { family: "ballista", "range-min": "7" })).toEqual([]);
});

test("dice sort by their average, not as text", () => {
  const dice = ["1d10", "1d4+2", "2d6", "1d2"];
  const weapons = dice.map((hull) => ({
    ...listings[0],
    type: "weapon",
    name: hull,
    system: { profiles: { classic: { hull } } },
  }));
  const { rows } = view(sortedBy(queryFor("weapon"), "hullDamage"), { listings: weapons });
  expect(rows.map(({ name }) => name)).toEqual(["1d2", "1d4+2", "1d10", "2d6"]);
});

test("an unarmed ship has no range: it sorts last either way, and fits no span", () => {
  const unarmed = listings
    .filter(({ type, items }) => type === "ship" && items.length === 0)
    .map(({ name }) => name);
  for (const descending of [false, true])
    expect(names("ship", {}, "range", descending).slice(-unarmed.length)).toEqual(unarmed);
  expect(names("ship", { "range-max": "99" })).not.toContain(unarmed[0]);
});

test("a weapon with no figures for a ruleset is filtered out of it", () => {
  const stray = { ...listings[0], type: "weapon", system: { profiles: { classic: null } } };
  expect(view(queryFor("weapon", { ruleset: "classic" }), { listings: [stray] }).tally).toBe("0 of 1");
  expect(view(queryFor("weapon"), { listings: [stray] }).tally).toBe("1 of 1");
});

test("the ruleset filter picks the figures, and leaves out feats where they do not apply", () => {
  const [bombard] = listings.filter(({ name }) => name === "Bombard");
  const profiles = { classic: { range: 2 }, "skill-based": { range: 9 } };
  const range = (filters, ruleset) =>
    view(queryFor("weapon", filters), { ruleset, listings: [{ ...bombard, system: { profiles } }] }).rows[0]
      .cells[1];
  expect([
    range({}, "classic"),
    range({}, "skill-based"),
    range({ ruleset: "skill-based" }, "classic"),
  ]).toEqual(["2", "9", "9"]);
  expect(names("feat", { ruleset: "skill-based" })).toEqual([]);
});

test("a long list is cut into pages, and every type has its words", () => {
  expect(view(queryFor("ship"), { mostRows: 5 })).toMatchObject({ rows: { length: 5 }, hasMore: true });
  for (const { type, count } of view(queryFor("ship")).kinds)
    expect(view(queryFor(type)).rows).toHaveLength(count);
});
