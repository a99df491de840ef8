// A host's Items as cargo, and change for its coin. The rates are those of the hosts' own rules.
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { afterPaying, afterReceiving, copperIn } from "../../../src/foundry/campaign/coins.ts";
import { areAlike, isAsGiven, lotOf, packedIn, unpacked } from "../../../src/foundry/campaign/packing.ts";
import { D35E_GOODS, DND5E_GOODS, PF1_GOODS } from "../../../src/foundry/module/hosts/goods.ts";
import { cargoValue } from "../../../src/rulesets/3e/campaign/prices.ts";
import { t } from "../../rulesets/galleon/fleet.ts";
import { goodsOf } from "./host-goods.ts";

const ADAPTERS = { dnd5e: DND5E_GOODS, pf1: PF1_GOODS, D35E: D35E_GOODS };
const UUID = "Actor.ilse.Item.old";

beforeAll(() => {
  const currencies = { pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 };
  vi.stubGlobal("CONFIG", {
    DND5E: {
      currencies: Object.fromEntries(
        Object.entries(currencies).map(([key, conversion]) => [key, { conversion }]),
      ),
      weightUnits: { tn: { conversion: 2000 }, kg: { conversion: 2.5 } },
    },
  });
  return () => void vi.unstubAllGlobals();
});

const tree = (data, ...contents) => ({
  item: { ...data, uuid: UUID, pack: null, toObject: () => structuredClone(data) },
  contents: contents.map((one) => tree(one)),
});
const withSystem = (data, system: object) => ({ ...data, system: { ...data.system, ...system } });

describe.each(Object.keys(ADAPTERS))("in %s", (host) => {
  const [adapter, goods] = [ADAPTERS[host], goodsOf(host)];
  const lot = (...data) => lotOf(t, adapter, host, tree(...data));

  test("a stack is a lot with the weight and price of one piece, and sells for half", () => {
    expect(lot(goods.potions)).toMatchObject({
      name: "Potion of Healing",
      quantity: 5,
      tons: 0.00025,
      price: 50,
    });
    expect(cargoValue(lot(goods.potions))).toBe(125);
    expect([adapter.isPhysical(goods.potions), adapter.isPhysical(goods.spell)]).toEqual([true, false]);
  });

  test("a container counts and lists its contents, and its coin sells in full", () => {
    const coin = host === "D35E" ? 0 : 50;
    const chest = lot(...goods.chest);
    expect([chest.quantity, chest.price, cargoValue(chest)]).toEqual([1, 7 + coin, 3.5 + coin]);
    expect(chest.description).toContain("<li>Rope × 2</li>");
  });

  test("an unidentified Item shows nothing of what it is, alone or in a container", () => {
    const [chest] = goods.chest;
    const holding =
      host === "pf1" ? lot(withSystem(chest, { items: { murky: goods.murky } })) : lot(chest, goods.murky);
    const nameless = lot(withSystem(goods.murky, { unidentified: { name: "" } }));
    expect(lot(goods.murky)).toMatchObject({
      name: "Murky potion",
      price: 0,
      description: "<p>A murky liquid.</p>",
    });
    expect(nameless.name).toBe("Unidentified item");
    for (const { item, ...shown } of [lot(goods.murky), holding, nameless]) {
      expect(JSON.stringify(shown)).not.toMatch(/Flying|75\d|80\d/);
      expect(item.unidentified).toBe(true);
    }
  });

  test("an Item comes out with its charges, flags and effects, and is neither worn nor attuned", () => {
    const sword = { ...goods.sword, effects: [{ name: "Flames", origin: `${UUID}.Activity.burn` }] };
    const [[, data], ...others] = unpacked(adapter, packedIn(lot(sword)), () => "Actor.toma.Item.new");
    expect(others).toEqual([]);
    expect(data).toMatchObject({
      flags: { world: { heirloom: true } },
      effects: [{ name: "Flames", origin: "Actor.toma.Item.new.Activity.burn" }],
      system: { uses: { max: 7, spent: 3 }, equipped: false },
    });
    expect(data.system.attuned).toBeFalsy();
  });

  test("Items are alike whatever their stacks and their HTML, but not with other charges", () => {
    const like = (system: object) =>
      areAlike(packedIn(lot(goods.potions)), packedIn(lot(withSystem(goods.potions, system))));
    const description = { ...goods.potions.system.description, value: "<p>It glimmers & fizzes.</p>" };
    expect([like({ quantity: 1, equipped: true, description }), like({ uses: { spent: 1 } })]).toEqual([
      true,
      false,
    ]);
  });
});

test("dnd5e's units, coin weight, weightless contents and treasure count", () => {
  const { potions, chest } = goodsOf("dnd5e");
  const lot = (...data) => lotOf(t, DND5E_GOODS, "dnd5e", tree(...data));
  expect(lot(withSystem(potions, { weight: { value: 400, units: "kg" } })).tons).toBe(0.5);
  expect(lot(...chest).tons).toBe(46 / 2000);
  expect(lot(withSystem(chest[0], { properties: ["weightlessContents"] }), chest[1]).tons).toBe(25 / 2000);
  expect(cargoValue(lot({ ...withSystem(potions, { type: { value: "gem" } }), type: "loot" }))).toBe(250);
  expect(DND5E_GOODS.isPhysical(withSystem(potions, { type: { value: "natural" } }))).toBe(false);
});

test("a pf1 wand is priced by its charges, and a container that has gained an Item is not as it was given", () => {
  const { potions, chest } = goodsOf("pf1");
  const wand = withSystem(potions, { price: 0, uses: { value: 20, pricePerUse: 15 } });
  expect(lotOf(t, PF1_GOODS, "pf1", tree(wand)).price).toBe(300);
  const fuller = withSystem(chest[0], { items: { ...chest[0].system.items, potions } });
  expect(isAsGiven(fuller, chest[0])).toBe(false);
});

describe("coin", () => {
  test.each([
    [{ pp: 1, gp: 15 }, 1000, { gp: 5 }],
    [{ pp: 1, gp: 5 }, 1000, { pp: 0, gp: 5 }],
    [{ gp: 3, sp: 4 }, 50, { gp: 2, sp: 9 }],
    [{ pp: 2 }, 123, { pp: 1, gp: 8, sp: 7, cp: 7 }],
    [{ gp: 1, ep: 1 }, 20, { ep: 0, sp: 3 }],
    [{ gp: "7", sp: null }, 200, { gp: 5 }],
  ])("%o pays %i cp and is left with %o", (purse, copper, left) => {
    expect(afterPaying(DND5E_GOODS.coinage(), purse, copper)).toEqual(left);
  });

  test("a sum arrives as gold, silver and copper", () => {
    expect(afterReceiving(PF1_GOODS.coinage(), { gp: 1, pp: 2 }, 3334)).toEqual({ gp: 34, sp: 3, cp: 4 });
  });

  test("any payment takes exactly its sum, and leaves no count below 0", () => {
    const [coinage, count] = [DND5E_GOODS.coinage(), fc.nat(12)];
    const purses = fc.record({ pp: count, gp: count, ep: count, sp: count, cp: count });
    const property = fc.property(purses, fc.nat(20_000), (purse, wanted) => {
      const copper = Math.min(wanted, copperIn(coinage, purse));
      const left = { ...purse, ...afterPaying(coinage, purse, copper) };
      expect(copperIn(coinage, left)).toBe(copperIn(coinage, purse) - copper);
      expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
