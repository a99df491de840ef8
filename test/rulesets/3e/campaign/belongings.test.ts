// The ship's side of moving a game system's Items and coin.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { stillStands } from "../../../../src/engine/history/still-stands.ts";
import { FORMAT } from "../../../../src/engine/migrate.ts";
import { refusal } from "../../../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../../../src/formats/battle-files.ts";
import { LocalBattle } from "../../../../src/referee/local-battle.ts";
import { loadOf } from "../../../../src/rulesets/3e/campaign/limits.ts";
import { CargoSchema } from "../../../../src/rulesets/3e/state/campaign.ts";
import { duel } from "../../../support/duel.ts";
import { armed, person, player, ship } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";

const item = { system: "dnd5e", data: "{}", resale: 0.5 };
const ANVILS = v.parse(CargoSchema, { name: "Anvil", quantity: 8, tons: 0.25, price: 10, item });
const LOAD = { type: "loadItem", ship: "wasp", item: "anvils" } as const;
const CAPTAIN = player("ilse");

/** Ilse is the captain and Toma a deck hand. Orla is ashore. */
function inPort(lot = ANVILS) {
  const posts = { captain: { named: ["ilse"] }, deck: { named: ["toma"] } };
  const table = new Table([ship("wasp", { posts, stores: { gold: 100 } }), ship("squid")], {
    people: [person("ilse"), person("toma")],
  });
  const holders = Object.fromEntries(
    ["ilse", "toma", "orla"].map((name) => [name, { name, gold: 20, refusal: null }]),
  );
  const belongings = { system: "dnd5e", holders, offered: { holder: "ilse", lot } };
  table.battle.world = { daySeconds: 86_400, fighting: [], belongings };
  return table;
}
const lotIn = (table: Table) => Object.keys(table.ship("wasp").cargo)[0];

describe("an Item", () => {
  test("joins its like in the hold, counts toward the load, and sells for half", () => {
    const table = inPort();
    table.play({ ...LOAD, quantity: 2 }, [], CAPTAIN);
    table.play({ ...LOAD, quantity: 4 }, [], CAPTAIN);
    expect([Object.values(table.ship("wasp").cargo), loadOf(table.ship("wasp")).cargo]).toEqual([
      [{ ...ANVILS, quantity: 6 }],
      1.5,
    ]);
    table.play({ type: "sell", ship: "wasp", item: lotIn(table) }, [], CAPTAIN);
    expect(table.ship("wasp").stores.gold).toBe(130);
  });

  test("is refused for the host's reason, for want of rights, in a battle, and with no game system", () => {
    const table = inPort(refusal("Loot.notPhysical", { name: "Fireball" }));
    expect(table.refusal(LOAD, CAPTAIN)).toEqual(refusal("Loot.notPhysical", { name: "Fireball" }));
    expect([table.refused(LOAD, player("wasp")), table.refused(LOAD, player("toma"))]).toEqual([
      "Loot.notYours",
      "notYourShip",
    ]);
    expect(inPort().refused({ ...LOAD, quantity: 9 })).toBe("tooLittle");
    table.edit(({ world }) => world.fighting.push({ id: "wasp", name: "wasp" }));
    expect([table.refused(LOAD), new Table([ship("wasp")]).refused(LOAD)]).toEqual([
      "inBattle",
      "Loot.noGameSystem",
    ]);
  });

  test("may be handed by the captain to anyone aboard, but to nobody ashore", () => {
    const table = inPort();
    table.play(LOAD, [], CAPTAIN);
    const take = { type: "takeItem", ship: "wasp", item: lotIn(table), quantity: 3 } as const;
    expect(table.refused({ ...take, person: "orla" }, CAPTAIN)).toBe("Loot.notYours");
    table.play({ ...take, person: "toma" }, [], CAPTAIN);
    expect(table.ship("wasp").cargo[take.item].quantity).toBe(5);
  });

  test("of another game system stays cargo", () => {
    const table = inPort({ ...ANVILS, item: { ...ANVILS.item, system: "pf1" } });
    table.play(LOAD);
    expect(table.refused({ type: "takeItem", ship: "wasp", item: lotIn(table), person: "ilse" })).toBe(
      "Loot.otherSystem",
    );
  });

  test("that is unidentified is sold only at a price that the GM names", () => {
    const table = inPort({ ...ANVILS, price: 0, item: { ...ANVILS.item, unidentified: true } });
    table.play(LOAD);
    const sale = { type: "sell", ship: "wasp", item: lotIn(table) } as const;
    expect([table.refused({ ...sale, gold: 0 }, CAPTAIN), table.refused(sale)]).toEqual([
      "Loot.unidentified",
      "Loot.unidentified",
    ]);
    expect(table.refused({ type: "sellPrize", ship: "squid", target: "wasp" })).toBe("Loot.unidentified");
    table.play({ ...sale, gold: 75 });
    expect(table.ship("wasp").stores.gold).toBe(175);
  });

  test("stays whole in a saved battle", () => {
    const reopened = (file: object) => LocalBattle.open(BATTLE_FILES.read(JSON.stringify(file)));
    const ships = [ship("wasp", { cargo: { anvils: ANVILS } }), ship("squid")];
    const commands = [{ type: "transfer", ship: "wasp", target: "squid", item: "anvils" }];
    const played = reopened({ format: FORMAT, ruleset: "classic", ships, commands });
    expect(Object.values(reopened(played.toFile()).battle.ships.squid.cargo)).toEqual([ANVILS]);
  });

  test("is no part of an older history entry's lot, which can still be undone", () => {
    expect(stillStands({ name: "Silk", item: null }, { name: "Silk" })).toBe(true);
  });
});

test("a sum is shared to the copper among the crew and one's own characters, and the rest stays in the purse", () => {
  const table = inPort();
  const share = {
    type: "payOut",
    ship: "wasp",
    people: ["ilse", "toma", "orla", "toma"],
    gold: 100,
  } as const;
  expect(table.refused(share, CAPTAIN)).toBe("Loot.notYours");
  expect([100.01, 0.02].map((gold) => table.refused({ ...share, gold }))).toEqual([
    "Loot.tooLittleCoin",
    "Loot.shareTooSmall",
  ]);
  table.play(share, [], player("ilse", "orla"));
  expect([table.the("paidOut").share, table.ship("wasp").stores.gold]).toEqual([33.33, 0.01]);
});

test("an owner throws a whole row overboard, even in a battle, but no mounted weapon", () => {
  const bolts = v.parse(CargoSchema, { name: "Bolts", quantity: 0, ammunition: "ballista" });
  const table = duel({ ...armed("heavy ballista"), cargo: { anvils: ANVILS, bolts } });
  const throwing = (item: string) => ({ type: "jettison", ship: "wasp", item }) as const;
  expect([table.refused(throwing("anvils"), player("squid")), table.refused(throwing("gun"))]).toEqual([
    "notYourShip",
    "noSuchGoods",
  ]);
  for (const item of ["bolts", "anvils"]) table.play(throwing(item), [], player("wasp"));
  expect([table.ship("wasp").cargo, table.the("jettisoned").goods.quantity]).toEqual([{}, 8]);
});
