import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { endingOf } from "../../../../src/engine/ending.ts";
import { handsAboard } from "../../../../src/rulesets/3e/crew/stores.ts";
import { contextOf } from "../../../support/engine.ts";
import { hull, person, player, ship, type ShipFigures } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";
import { weapon } from "../../../support/weapons.ts";

const silk = (quantity: number) => ({ silk: { name: "Silk", quantity, price: 100 } });
const pair = { ship: "wasp", target: "squid" };

/** The squid's hull is worth 33,000 gp, and its weapon 600. */
function withPrize(prize: ShipFigures = {}) {
  return new Table([
    ship("wasp", { side: "Party", crew: { min: 4 }, posts: { deck: { hands: 8 } }, stores: { gold: 0 } }),
    ship("squid", {
      side: "Pirates",
      ...hull(98, 100),
      weapons: { gun: { ...weapon("medium ballista"), price: 600 } },
      cargo: silk(5),
      stores: { gold: 90 },
      ...prize,
    }),
  ]);
}

function end(table: Table) {
  table.play({
    type: "standDown",
    ships: Object.keys(table.battle.ships),
    ending: endingOf(contextOf(table.battle)),
  });
}

describe("the report", () => {
  test("gives the winner, the losses of this battle alone, the repairs and the prize", () => {
    const table = withPrize();
    table.play({ type: "start" }, [20, 1]);
    table.play({ type: "harm", target: "wasp", name: "Meteor", damage: "30" });
    table.play({ type: "surrender", ship: "squid" });
    end(table);
    expect(table.the("battleEnded")).toMatchObject({ outcome: "won", winner: "Party", rounds: 1 });
    expect(table.all("losses")).toMatchObject([
      { fate: "standing", damage: 100 - table.hull("wasp") },
      { fate: "surrendered", damage: 0 },
    ]);
    expect(table.all("repairsDue").at(-1)).toMatchObject({ gold: 4000, days: 2 });
    expect(table.the("spoils")).toMatchObject({ ship: { id: "squid" }, captor: "wasp", gold: 12_800 });
  });

  describe("on a ship that joined in mid-battle", () => {
    function joined() {
      const table = withPrize();
      table.play({ type: "start" }, [20, 10]);
      table.edit(({ ships }) => (ships.eel = ship("eel", hull(90, 100))));
      return table;
    }
    const damageAtEnd = (table: Table) => (end(table), table.all("losses").at(-1).damage);

    test("counts from the hull that it came with", () => {
      const table = joined();
      for (const by of [-4, -3]) table.play({ type: "adjust", ship: "eel", figure: "hull", by });
      expect([damageAtEnd(table), damageAtEnd(joined())]).toEqual([7, 0]);
    });

    test("counts a figure that is typed in a later turn", () => {
      const table = joined();
      table.play({ type: "endTurn" }, [1]);
      table.edit(({ ships }) => (ships.eel.hull.value = 85));
      expect(damageAtEnd(table)).toBe(5);
    });
  });

  test("leaves out the grapples that every ending casts off", () => {
    const table = new Table([ship("wasp", { posts: { deck: { hands: 8 } } }), ship("squid")]);
    table.play({ type: "start" }, [20, 1]);
    table.play({ type: "grapple", ship: "wasp", target: "squid" }, Array(8).fill(20));
    expect(Object.values(table.ship("squid").conditions)).toMatchObject([{ kind: "grappled" }]);
    end(table);
    expect([table.ship("squid").conditions, table.all("conditionEnded")]).toEqual([{}, []]);
  });

  test("of a battle that is broken off has no prize, and does not name a hidden ship", () => {
    const table = new Table([ship("wasp"), ship("squid"), ship("eel", { hidden: true })]);
    table.play({ type: "start" }, [20, 10, 1]);
    end(table);
    expect(table.the("battleEnded").outcome).toBe("undecided");
    expect(table.all("spoils")).toEqual([]);
    expect(table.all("losses").map(({ ship }) => ship.id)).toEqual(["wasp", "squid"]);
  });
});

describe("a prize", () => {
  test("sells for half its price less its repairs, with its cargo and purse, and only once", () => {
    const table = withPrize();
    table.play({ type: "sellPrize", ...pair });
    expect(table.ship("wasp").stores.gold).toBe(16_800 - 4000 + 500 + 90);
    expect(table.refused({ type: "sellPrize", ...pair })).toBe("isSold");
  });

  test("is stripped of its purse, cargo and weapons, which arrive stowed", () => {
    const table = withPrize();
    table.play({ type: "stripPrize", ...pair });
    const { stores, cargo, weapons } = table.ship("wasp");
    expect([stores.gold, Object.values(cargo), Object.values(weapons)]).toMatchObject([
      90,
      [{ name: "Silk", quantity: 5 }],
      [{ name: "medium ballista", stowed: true }],
    ]);
    expect(table.refused({ type: "stripPrize", ...pair })).toBe("nothingToStrip");
  });

  test("that is kept joins the side, with a crew from the captor's deck in place of its own", () => {
    const table = withPrize();
    table.play({ type: "keepPrize", ...pair, hands: 6 });
    expect(table.ship("squid")).toMatchObject({ side: "Party", posts: { helm: { hands: 1 } } });
    expect([handsAboard(table.ship("wasp")), handsAboard(table.ship("squid"))]).toEqual([3, 6]);
    expect(table.the("prizeKept").short).toEqual(["wasp"]);
  });

  test("that is kept has a relief helmsman, and cannot be kept again at the cost of its prize crew", () => {
    const table = withPrize();
    table.play({ type: "keepPrize", ...pair, hands: 3 });
    expect(table.ship("squid").posts.relief.hands).toBe(1);
    expect(table.refused({ type: "keepPrize", ...pair, hands: 1 })).toBe("keptAlready");
  });

  test("is stripped of thousands of lots, each of which joins its own kind", () => {
    const lot = (at: number) => [`lot${at}`, { name: `Lot ${at % 2000}`, quantity: 2 }];
    const table = withPrize({ cargo: Object.fromEntries(Array.from({ length: 4000 }, (_, at) => lot(at))) });
    table.play({ type: "stripPrize", ...pair });
    expect(Object.values(table.ship("wasp").cargo).map(({ quantity }) => quantity)).toEqual(
      Array(2000).fill(4),
    );
  });

  test("cannot be robbed by a player who does not own it", () => {
    const table = withPrize();
    for (const command of [
      { type: "stripPrize", ...pair },
      { type: "sellPrize", ...pair },
      { type: "keepPrize", ...pair, hands: 1 },
      { type: "transfer", ship: "squid", target: "wasp", item: "silk" },
    ])
      expect(table.refused(command, player("wasp"))).toBe("notYourShip");
  });
});

describe("a party with no ship's owner", () => {
  const [captain, helmsman] = [player("ann"), player("bob")];

  function victors(posts: object = { captain: { named: ["ann"] }, helm: { named: ["bob"] } }) {
    const { ships } = withPrize().battle;
    const wasp = ship("wasp", { side: "Party", played: true, posts: { deck: { hands: 8 }, ...posts } });
    const table = new Table([wasp, ships.squid], { people: [person("ann"), person("bob")] });
    table.play({ type: "start" }, [20, 1]);
    return table;
  }

  function won(table = victors()) {
    table.play({ type: "surrender", ship: "squid" });
    end(table);
    table.edit((battle) => (battle.order = { ...battle.order, round: 0 }));
    return table;
  }

  test("keeps its prize, and moves and sells the cargo, by its captain's orders", () => {
    const table = won();
    expect(table.refused({ type: "keepPrize", ...pair, hands: 2 }, helmsman)).toBe("notYourShip");
    table.play({ type: "keepPrize", ...pair, hands: 2 }, [], captain);
    table.play({ type: "transfer", ship: "squid", target: "wasp", item: "silk", quantity: 3 }, [], captain);
    table.play({ type: "sell", ship: "squid", item: "silk" }, [], captain);
    table.play({ type: "sell", ship: "wasp", item: Object.keys(table.ship("wasp").cargo)[0] }, [], captain);
    expect([table.ship("wasp").stores.gold, table.ship("squid").stores.gold]).toEqual([300, 290]);
  });

  test("strips and sells it by its helmsman's orders if it has no captain, but at the listed price", () => {
    const table = won(victors({ helm: { named: ["bob"] } }));
    table.play({ type: "stripPrize", ...pair }, [], helmsman);
    expect(table.refused({ type: "sellPrize", ...pair, gold: 1e6 }, helmsman)).toBe("gmOnly");
    table.play({ type: "sellPrize", ...pair }, [], helmsman);
    expect(table.ship("wasp").stores.gold).toBe(90 + 16_500 - 4000);
  });

  test("has no claim on a ship that it has not beaten, and cannot sell its own", () => {
    const undecided = victors();
    end(undecided);
    undecided.edit((battle) => (battle.order = { ...battle.order, round: 0 }));
    expect(undecided.refused({ type: "stripPrize", ...pair }, captain)).toBe("notYourShip");
    const table = won();
    expect(table.refused({ type: "sellPrize", ship: "squid", target: "wasp" }, captain)).toBe("notYourPrize");
  });
});

test("cargo of a fraction of a ton and of a gp is sold to the copper piece", () => {
  const table = withPrize({ cargo: { salt: { name: "Salt", quantity: 3, tons: 0.25, price: 0.1 } } });
  for (let piece = 0; piece < 3; piece++)
    table.play({ type: "sell", ship: "squid", item: "salt", quantity: 1 });
  expect(table.ship("squid").stores.gold).toBe(90.3);
});

test("cargo that is moved to and fro is never lost or doubled", () => {
  const moves = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 12 })), { minLength: 5 });
  fc.assert(
    fc.property(moves, (list) => {
      const table = withPrize({ cargo: silk(10) });
      const lots = (id: string) => Object.entries(table.ship(id).cargo);
      for (const [back, quantity] of list) {
        const [from, target] = back ? ["wasp", "squid"] : ["squid", "wasp"];
        const [item = "silk", lot] = lots(from)[0] ?? [];
        const move = { type: "transfer", ship: from, target, item, quantity } as const;
        if (quantity <= (lot?.quantity ?? 0)) table.play(move);
        else expect(table.refused(move)).toBe(lot ? "tooLittle" : "noSuchGoods");
        expect([...lots("wasp"), ...lots("squid")].reduce((all, [, one]) => all + one.quantity, 0)).toBe(10);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
