import { describe, expect, test } from "vitest";
import { CARDS } from "../../../src/rulesets/index.ts";
import { allSeeing } from "../../../src/ui/cards/line.ts";
import { cardText } from "../../../src/ui/cards/text.ts";
import { duel, RAM } from "../../support/duel.ts";
import { armed, at, person, player, type ShipFigures } from "../../support/fleet.ts";
import type { Table } from "../../support/table.ts";
import { weapon } from "../../support/weapons.ts";
import { t } from "../galleon/fleet.ts";

describe("a ram", () => {
  const headOn = (squid: ShipFigures) =>
    duel(
      { ram: "blunt", speed: 3 },
      { ...armed("medium ballista"), played: true, position: at(0, 3, 3), ...squid },
    );

  test("pauses once, a hex short, so that the target can fire", () => {
    const table = headOn({});
    const answer = { type: "fire", ship: "squid", weapon: "gun", target: "wasp" } as const;
    expect(table.refused(answer)).toBe("holdFire");
    table.play(RAM);
    expect([table.the("underFire").ramming, table.ship("wasp").position]).toEqual([true, at(0, 2)]);
    table.play(answer, [1]);
    table.play(RAM, [1]);
    expect(table.the("collision").closing).toBe(3);
  });

  test.each([
    ["no weapon bears", { weapons: { gun: weapon("medium ballista", ["aft"]) } }],
    ["one person plays both", { played: false }],
  ])("strikes at once where %s", (_, squid) => {
    expect(headOn(squid).play(RAM, [1]).events[0].type).toBe("collision");
  });

  test("announces the right to ram back", () => {
    const table = headOn({ ram: "piercing", played: false });
    table.play(RAM, [1]);
    expect(table.the("mayRamBack")).toMatchObject({ ship: { id: "squid" }, target: { id: "wasp" } });
  });
});

test("a coast pauses in the last hex that an enemy's weapon reaches", () => {
  const table = duel(
    { speed: 6, maneuverClass: "F", helm: { kind: "nonstandard", rating: 6 } },
    { ...armed("heavy ballista"), played: true, position: at(0, -2) },
  );
  const end = { type: "endTurn", ship: "wasp" } as const;
  table.play(end);
  expect([table.battle.order.active, table.ship("wasp").position]).toEqual(["wasp", at(0, 2)]);
  table.play(end);
  expect([table.battle.order.active, table.ship("wasp").position]).toEqual(["squid", at(0, 5)]);
});

describe("a grapple", () => {
  const GRAPPLE = { type: "grapple", ship: "wasp", target: "squid" } as const;

  test("goes by the speed of the move just made", () => {
    const table = duel({ speed: 4, posts: { deck: { hands: 1 } } });
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    table.play(GRAPPLE, [9]);
    expect(table.the("checks").dc).toBe(8 + 1);
  });

  test("that a hero leads is thrown by the free hands too, and names both ships", () => {
    const table = duel(
      { posts: { deck: { named: ["bo"], hands: 2 } } },
      { position: at(0, 0) },
      { people: [person("bo")] },
    );
    table.play(GRAPPLE, [8, 8, 8], player("bo"));
    expect(table.conditions("squid")).toEqual(["grappled"]);
    expect(cardText(CARDS.sections(allSeeing(t), table.events))[0]).toBe("wasp throws lines at squid");
  });
});

describe("a fireball", () => {
  const crowd = { posts: { deck: { hands: 6 } } };
  const mage = person("mage", {
    attacks: { ball: { name: "Fireball", damage: "33", dc: 15, range: 900, marks: 6, fire: true } },
  });
  const caster = () => duel({ posts: { deck: { named: ["mage"] } } }, crowd, { people: [mage] });
  const outcome = (table: Table) => [
    table.ship("squid").crew.lost,
    table.hull("squid"),
    table.conditions("squid"),
  ];

  test("strikes both the people and the hull, whichever it is aimed at", () => {
    const [atPeople, atHull] = [caster(), caster()];
    atPeople.play(
      {
        type: "strike",
        ship: "wasp",
        who: "mage",
        attack: "ball",
        marks: [{ ship: "squid", who: "post:deck" }],
      },
      Array(7).fill(2),
    );
    atHull.play(
      {
        type: "harm",
        ship: "wasp",
        target: "squid",
        name: "Fireball",
        damage: "33",
        dc: 15,
        fire: true,
        marks: 6,
      },
      Array(7).fill(2),
    );
    for (const table of [atPeople, atHull]) expect(outcome(table)).toEqual([6, 97, ["fire"]]);
  });

  test("starts no fire if it does not cost a hull point", () => {
    const table = caster();
    table.play({ type: "harm", target: "squid", name: "Spark", damage: "19", dc: 15, fire: true }, [20]);
    expect(outcome(table)).toEqual([0, 100, []]);
  });
});
