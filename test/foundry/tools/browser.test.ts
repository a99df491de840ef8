// The browser's words and numbers. The figures expected are worked from the rules and the ships' listed figures.
import { describe, expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { withStockFacts } from "../../../src/foundry/tools/browser/facts.ts";
import { pageOf } from "../../../src/foundry/tools/browser/page.ts";
import { browserView, queryFor } from "../../../src/foundry/tools/browser/view.ts";
import { t } from "../../../src/ui/english.ts";
import { compareStats } from "../../../src/ui/stat-block.ts";
import { readLibrary } from "../../../tools/packs/library.ts";
import { ROOT } from "../../support/build.ts";
import { monster } from "../../support/fleet.ts";

const { packs, vessels } = readLibrary(ROOT);
const stock = ["ships", "creatures", "galleons", "weapons", "crew"].flatMap((pack) =>
  [...packs[pack]].map(([uuid, data]) => ({ items: [], ...data, uuid, pack, copyOf: null, isOwned: true })),
);
const listed = (uuid) => stock.find((one) => one.uuid === uuid);

function browse(filters, { type = "ship", listings = stock, ruleset = "classic" } = {}) {
  const browsing = { t, ruleset, listings, mostRows: 100, compared: null };
  return browserView(browsing, { ...queryFor(type), filters });
}

const names = (filters, options?) => browse(filters, options).rows.map(({ name }) => name);

function reasons(search, options?) {
  const marked = ({ text, hit }) => (hit ? `[${text}]` : text);
  const worded = (reason) => reason && `${reason.label}: ${reason.parts.map(marked).join("")}`;
  return Object.fromEntries(browse({ search }, options).rows.map((row) => [row.name, worded(row.reason)]));
}

/** A copy of the Wasp in the world. */
function own(system, others = {}) {
  const wasp = listed("wasp");
  return {
    ...wasp,
    uuid: "own",
    name: "Heron",
    pack: null,
    system: { ...wasp.system, ...system },
    ...others,
  };
}

function page(slug, ruleset = "classic") {
  const vessel = vessels.ships.get(slug) ?? vessels.galleons.get(slug) ?? null;
  return pageOf({ t, viewer: GM, ruleset }, listed(slug), vessel);
}

const figures = ({ stats }) => Object.fromEntries(stats.map(({ label, text }) => [label, text]));
const armament = ({ weapons }) =>
  weapons.map((one) => [one.name, one.damage, one.range, one.reach, one.arcNames]);

describe("a search", () => {
  test.each([
    ["elven", ["Armada", "Flitter", "Man-o-war"]],
    // Neither the Damselfly nor a description's "itself".
    ["elf", ["Armada", "Flitter", "Man-o-war"]],
    ["ÉLVES", ["Armada", "Flitter", "Man-o-war"]],
    ["mind flayer", ["Nautiloid"]],
    ["dwarf", ["Citadel"]],
    ["gnomish", ["Sidewheeler"]],
    ["spider", ["Deathspider", "Mindspider"]],
    ["elven scout", ["Flitter"]],
  ])("for %s", (search, found) => expect(names({ search })).toEqual(found));

  test("says why a row was found, unless that is its name", () => {
    expect(reasons("mind flayer")).toEqual({ Nautiloid: "Sailed by: [Mind] [flayers]" });
    expect(reasons("thralls").Nautiloid).toBe(
      "Description: …chambers while their [thralls] work the deck. It comes on bow…",
    );
    expect(reasons("nautiloid jettison")).toEqual({ Nautiloid: "Carries: Aft medium [jettison]" });
    expect(reasons("nautiloid")).toEqual({ Nautiloid: null });
    expect(reasons("catapult", { type: "crew" })["Gunner Brunna Flint"]).toBe(
      "Feat: Heavy Weapon Proficiency ([Catapult])",
    );
  });

  test("is counted in every type", () => {
    const { kinds } = browse({ search: "brunna" });
    expect(kinds.filter(({ count }) => count > 0).map(({ type, count }) => [type, count])).toEqual([
      ["crew", 1],
    ]);
  });

  test("reads no markup, and secret sections only for an owner", () => {
    const description = `<p class="tinted">Car<b>ries</b> wool &amp; @UUID[Actor.xyzzy]{tea}.</p>
      <section class="secret" id="secret-1"><section><p>Opium</p></section><p>and rubies</p></section><p>Leaky</p>`;
    const found = (isOwned) =>
      ["carries", "tea", "leaky", "opium", "rubies", "tinted", "amp", "xyzzy"].filter(
        (search) => names({ search }, { listings: [own({ description }, { isOwned })] }).length > 0,
      );
    expect(found(false)).toEqual(["carries", "tea", "leaky"]);
    expect(found(true)).toEqual(["carries", "tea", "leaky", "opium", "rubies"]);
    expect(reasons("leaky", { listings: [own({ description }, { isOwned: false })] })).toEqual({
      Heron: "Description: Carries wool & tea. [Leaky]",
    });
  });
});

describe("who sails a vessel, and its role", () => {
  test("are given for all the stock", () => {
    const all = [...vessels.ships.values(), ...vessels.galleons.values()];
    expect(all.filter(({ sailedBy, role }) => !sailedBy || role === "none")).toEqual([]);
  });

  test("filter the list, with a GM's own words among the choices", () => {
    const listings = [...stock, own({ sailedBy: "giff,  elves ", role: "warship" })];
    expect(names({ sailedBy: "elves", role: "warship" }, { listings })).toEqual([
      "Armada",
      "Heron",
      "Man-o-war",
    ]);
    const choices = browse({}, { listings }).filters[0].choices.map(({ label }) => label);
    expect(choices.filter((label) => /^(elves|giff)$/i.test(label))).toEqual(["Elves", "giff"]);
  });

  test.each([
    ["an import that has been rebuilt", { tons: 99 }, { copyOf: "wasp" }, ["Lizardfolk, Pirates", "raider"]],
    ["a quick start's ship", {}, {}, ["Lizardfolk, Pirates", "raider"]],
    ["a copy with a role of its own", { role: "trader" }, {}, ["Lizardfolk, Pirates", "trader"]],
    ["a ship that only borrows the picture", { tons: 99 }, {}, ["", "none"]],
  ])("of %s", (_, system, others, expected) => {
    const [{ system: facts }] = withStockFacts(
      [own({ sailedBy: "", role: "none", ...system }, others)],
      stock,
    );
    expect([facts.sailedBy, facts.role]).toEqual(expected);
  });
});

describe("a page", () => {
  test("gives a ship in Classic's figures", () => {
    const squidship = page("squidship");
    expect(figures(squidship)).toEqual({
      Hull: "45",
      // 20 less its 2e rating of 5.
      Armour: "AR 15",
      // A minor helm gives a third of the helmsman's level of 7.
      Speed: "SR 2",
      Handling: "MC D",
      // 2d4 and twice 1d3.
      Damage: "9",
      Size: "45 tons",
      Crew: "12–45",
      Cargo: "22 tons",
      Price: expect.stringMatching(/^156,\d00 gp$/),
    });
    expect(armament(squidship)[0]).toEqual([
      "Bow heavy catapult",
      "2d4",
      "3 hexes",
      "up to 6",
      "Fore, Port, Starboard",
    ]);
    expect(squidship.deck).toBeDefined();
  });

  test("gives it in Skill-based's, as the list does", () => {
    // 17 less its 2e rating of 6, less twice its Ship Size of 6. A weapon reaches ten increments.
    const hammership = page("hammership", "skill-based");
    expect(figures(hammership).Armour).toBe("AC −1");
    expect(armament(hammership)[0].slice(0, 4)).toEqual(["2 × heavy catapult", "2d4", "3 hexes", "up to 30"]);
    const { headings, rows } = browse({ search: "hammership" }, { ruleset: "skill-based" });
    expect([headings[3].label, rows[0].cells[2]]).toEqual(["AC", "−1"]);
  });

  test("gives a creature no crew, price or deck, and a galleon its modules", () => {
    const dragon = page("comet-dragon");
    expect(Object.keys(figures(dragon))).toEqual(["Body", "Armour", "Speed", "Handling", "Damage", "Size"]);
    expect([figures(dragon), dragon.deck]).toMatchObject([
      { Body: "80", Armour: "AR 17", Speed: "SR 5" },
      undefined,
    ]);
    const cutter = page("kestrel-cutter");
    // Modules of Quality 2, 1 and 1.
    expect(figures(cutter)).toMatchObject({
      Hull: "21",
      Defence: "12",
      Speed: "+2",
      Crew: "5",
      Cargo: "1 hold",
    });
    expect([armament(cutter)[0][0], cutter.modulePlan.tiles.length]).toEqual(["Bow gun", 3]);
  });

  test("beside another marks what differs, and which is the better", () => {
    const marks = (...slugs) => {
      const rows = compareStats(...slugs.map((slug) => page(slug).stats));
      return Object.fromEntries(rows.map(({ label, cells }) => [label, cells.map(({ mark }) => mark)]));
    };
    expect(marks("squidship", "hammership")).toMatchObject({
      Hull: ["worse", "better"],
      Armour: ["better", "worse"],
      Handling: [null, null],
      Size: ["differs", "differs"],
      Price: ["better", "worse"],
    });
    expect(marks("viper", "reef-crab")).toMatchObject({
      Handling: ["better", "worse"],
      Price: ["differs", "differs"],
    });
  });
});

test.each(["classic", "skill-based"])("a monster's page has its own AC and attacks, in %s", (ruleset) => {
  const dragon = monster("dragon");
  const items = Object.entries(dragon.weapons).map(([id, system]) => ({
    id,
    type: "weapon",
    name: id,
    system,
  }));
  const listing = own(dragon, { items });
  const shown = pageOf({ t, viewer: GM, ruleset }, listing, dragon);
  expect(figures(shown)).toMatchObject({ Body: "10", Armour: "AC 19" });
  expect(shown.stats.slice(0, 2).map(({ note }) => note)).toEqual(["95 hit points", ""]);
  expect(shown.weapons.map(({ name, damage, note }) => [name, damage, note])).toEqual([
    ["Breath", "8d6 fire", expect.stringMatching(/^60 ft cone · Reflex DC 21 for half/)],
    ["Bite", "2d10+8 piercing", expect.stringMatching(/^\+10 to hit.*full attack/)],
    ["Claws", "2 × 2d6+8 slashing", expect.stringMatching(/^\+10 to hit.*full attack/)],
  ]);
  // Each attack is worth 2 hull points, and it cannot breathe in the turn of its full attack.
  const { cells } = browse({}, { listings: [listing], ruleset }).rows[0];
  expect([figures(shown).Damage, cells[6], cells[2]]).toEqual(["4", "4", "19"]);
});

test("a player who can see no ships is told why, and starts on something of the world's ruleset", () => {
  const modules = [...packs.modules].map(([uuid, data]) => ({ ...stock[0], ...data, uuid }));
  const listings = [...modules, ...stock.filter(({ pack }) => pack === "weapons")];
  const { kinds, lacksVessels } = browse({}, { listings });
  expect([kinds.find(({ chosen }) => chosen).type, lacksVessels]).toEqual(["weapon", true]);
  expect(browse({}).lacksVessels).toBe(false);
});
