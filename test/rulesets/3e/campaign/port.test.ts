import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { GM } from "../../../../src/engine/viewer.ts";
import { priceOf } from "../../../../src/rulesets/3e/campaign/prices.ts";
import { constructionOf } from "../../../../src/rulesets/3e/campaign/shipyard.ts";
import { handsAboard } from "../../../../src/rulesets/3e/crew/stores.ts";
import { RULESETS } from "../../../../src/rulesets/index.ts";
import { armed, hull, player, ship, type ShipFigures } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";
import { weapon } from "../../../support/weapons.ts";
import { cardText } from "../terrain/terrain.ts";

const inPort = (figures: ShipFigures) => new Table([ship("wasp", figures)]);
const priced = (price: number, tons: number) =>
  v.parse(RULESETS.weaponSchema, { ...weapon("great bombard"), price, tons });

describe("the dock", () => {
  test("charges 2,000 gp and takes a day for each hull point", () => {
    const table = inPort({ ...hull(76, 100), stores: { gold: 50_000 } });
    table.play({ type: "dock", ship: "wasp", wait: true });
    expect([table.hull("wasp"), table.ship("wasp").stores.gold, table.battle.epoch]).toEqual([
      100,
      2000,
      24 * 86_400,
    ]);
  });

  test("names the price that a purse cannot meet", () => {
    expect(
      inPort({ ...hull(76, 100), stores: { gold: 100 } }).refusal({ type: "dock", ship: "wasp" }),
    ).toMatchObject({ refused: "cannotAfford", values: { price: 48_000, gold: 100 } });
  });

  test("does no work for nothing while hull is missing", () => {
    const table = inPort({ ...hull(76, 100), stores: { gold: 0 } });
    expect(table.refusal({ type: "dock", ship: "wasp", points: 0 })).toMatchObject({
      refused: "dockNeedsHull",
    });
  });

  test("leaves the clock unless it is told to wait, whoever docks and whatever the ship counts", () => {
    for (const viewer of [GM, player("wasp")]) {
      const table = inPort({ ...hull(76, 100), stores: { gold: 50_000 } });
      table.play({ type: "dock", ship: "wasp" }, [], viewer);
      expect([table.hull("wasp"), table.battle.epoch]).toEqual([100, 0]);
    }
  });

  test("repairs a ship with no stores for nothing", () => {
    const table = inPort(hull(76, 100));
    table.play({ type: "dock", ship: "wasp" });
    expect([table.hull("wasp"), table.ship("wasp").stores.gold, table.battle.epoch]).toEqual([100, null, 0]);
  });
});

describe("in port", () => {
  test("air is 120 person-days a ton, food is 5 sp, and back wages are paid", () => {
    const table = inPort({ stores: { gold: 200, air: -5, food: 1 }, wagesOwed: 30 });
    table.play({ type: "provision", ship: "wasp", air: true, food: 300 }, [], player("wasp"));
    expect(table.ship("wasp")).toMatchObject({ stores: { gold: 20, air: 3600, food: 301 }, wagesOwed: 0 });
  });

  test("new hands fill the helm, its relief and the weapons first", () => {
    const table = inPort({
      ...armed("medium ballista"),
      crew: { min: 1, lost: 3 },
      posts: { helm: {}, gun: {} },
    });
    table.play({ type: "provision", ship: "wasp", hands: 5 });
    expect(table.ship("wasp")).toMatchObject({
      crew: { lost: 0 },
      posts: { helm: { hands: 1 }, relief: { hands: 1 }, gun: { hands: 2 } },
    });
    expect(handsAboard(table.ship("wasp"))).toBe(5);
  });
});

describe("the shipyard", () => {
  test.each([
    [{ tons: 18, material: "thick-wood" }, 19_800],
    [{ tons: 45, material: "thick-wood", ram: "piercing" }, 54_000],
    [{ tons: 100, material: "crystal", ram: "grappling" }, 280_000],
    [{ tons: 100, price: 7 }, 7],
    [{ price: 0, helm: { kind: "major" } }, 250_000],
  ])("prices %j at %i gp", (figures, gold) => {
    expect(priceOf(ship("wasp", figures), [])).toBe(gold);
  });

  test("sells a 5-ton sloop a great bombard, with a warning", () => {
    const table = inPort({ tons: 5, crew: { min: 1, max: 5 }, stores: { gold: 61_000 } });
    table.play({ type: "buy", ship: "wasp", weapon: priced(60_000, 10) });
    expect(table.ship("wasp").stores.gold).toBe(1000);
    expect(table.all("overLimit").map(({ warning }) => warning)).toMatchObject([
      { refused: "Limit.hold", values: { load: 10, hold: 2 } },
      { refused: "Limit.crewNeeded", values: { needed: 6, most: 5 } },
    ]);
  });

  test("buys a weapon back at half price, and its crew go to the deck", () => {
    const table = inPort({ weapons: { gun: priced(801, 2) } });
    table.play({ type: "sell", ship: "wasp", item: "gun" }, [], player("wasp"));
    expect(table.ship("wasp")).toMatchObject({ stores: { gold: 400 }, posts: { deck: { hands: 5 } } });
    expect(table.ship("wasp").weapons).toEqual({});
  });

  test("sells a player only what the GM has put on sale, at its price", () => {
    const table = inPort({ stores: { gold: 500 } });
    table.edit((battle) => (battle.world = { daySeconds: 86_400, fighting: [], forSale: [priced(400, 1)] }));
    const buy = (weapon: object) => ({ type: "buy", ship: "wasp", weapon }) as const;
    for (const forged of [priced(0, 1), { ...priced(400, 1), bonus: 5 }])
      expect(table.refused(buy(forged), player("wasp"))).toBe("notForSale");
    table.play(buy({ ...priced(400, 1), name: "Old Betsy", arcs: ["fore"] }), [], player("wasp"));
    expect(table.ship("wasp").stores.gold).toBe(100);
  });

  test("rebuilds only for the GM, since it charges nothing", () => {
    const rebuild = { type: "rebuild", ship: "wasp", add: [priced(400, 1)] } as const;
    expect(inPort({}).refused(rebuild, player("wasp"))).toBe("gmOnly");
  });

  test("lets only the GM name another price", () => {
    const table = inPort({ stores: { gold: 10 } });
    table.edit((battle) => (battle.world = { daySeconds: 86_400, fighting: [], forSale: [priced(400, 1)] }));
    const gift = { type: "buy", ship: "wasp", weapon: priced(400, 1), gold: 0 } as const;
    expect(table.refused(gift, player("wasp"))).toBe("gmOnly");
    table.play(gift);
    expect(table.ship("wasp").stores.gold).toBe(10);
  });

  test.each([
    ["plating", 3000, 5, "D", 4, "Armour one better"],
    ["rigging", 6000, 6, "B", 8, undefined],
    ["stripping", 6000, 7, "B", 4, "Armour one worse"],
  ])("makes the refit %s once", (refit, price, armourRating, maneuverClass, min, armourLine) => {
    const table = inPort({ crew: { min: 4 }, stores: { gold: 20_000 } });
    table.play({ type: "refitHull", ship: "wasp", refit });
    expect(table.ship("wasp")).toMatchObject({
      armourRating,
      maneuverClass,
      crew: { min },
      stores: { gold: 20_000 - price },
    });
    expect(/Armour one (better|worse)/.exec(cardText(table))?.[0]).toBe(armourLine);
    expect(table.refused({ type: "refitHull", ship: "wasp", refit })).toBe("refittedAlready");
  });

  test("rebuilds to a design, keeping the name, the damage and the crew", () => {
    const table = inPort({ ...hull(90, 100), posts: { deck: { hands: 7 } } });
    table.play({
      type: "rebuild",
      ship: "wasp",
      construction: constructionOf(ship("design", { tons: 60, ...hull(60) })),
    });
    expect(table.ship("wasp")).toMatchObject({
      name: "wasp",
      tons: 60,
      ...hull(50, 60),
      posts: { deck: { hands: 7 } },
    });
  });
});

test("a rebuilt ship's copies keep their own damage and their own number of hands", () => {
  const figures = { ...armed("medium ballista"), posts: { gun: { hands: 2 }, deck: { hands: 8 } } };
  const table = new Table([
    ship("base", { ...figures, ...hull(60) }),
    ship("token", {
      ...figures,
      ...hull(48, 60),
      posts: { helm: {}, gun: { hands: 1 }, deck: { hands: 6 } },
    }),
  ]);
  table.play({
    type: "rebuild",
    ship: "base",
    construction: constructionOf(ship("design", hull(30))),
    remove: ["gun"],
    add: [priced(1, 1)],
    copies: ["token"],
  });
  const [base, token] = [table.ship("base"), table.ship("token")];
  expect([token.hull, handsAboard(token), token.posts.gun]).toEqual([{ value: 18, max: 30 }, 7, undefined]);
  expect(token.weapons).toEqual(base.weapons);
});
