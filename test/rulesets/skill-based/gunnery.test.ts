import { describe, expect, test } from "vitest";
import { facingToward } from "../../../src/rulesets/3e/hexes/arcs.ts";
import { hexesWithin } from "../../../src/engine/hex.ts";
import { FIRE } from "../../support/duel.ts";
import { armed, at, hull, person, ship } from "../../support/fleet.ts";
import { fight } from "../../support/table.ts";
import { flownBy, SKILL, skirmish } from "./skirmish.ts";

const BALLISTA = armed("medium ballista");
const OFF_MAP = { position: null };
const BY_ARCS = { options: { offMap: "arcs" } } as const;

describe("AC", () => {
  test.each([
    [0, at(2, -1), 9],
    [3, at(0, 2, 2), 17],
    [3, at(0, 2, 0), 19],
  ])(
    "with AR 6 and Size Mod 2 at speed %i is 9, 17 at half-facing and 19 from astern",
    (speed, position, defence) => {
      const table = skirmish(BALLISTA, { size: 1, speed, position });
      table.play(FIRE, [1]);
      expect(table.the("attack").defence).toBe(defence);
    },
  );

  test.each([
    ["beam", 13],
    ["half", 15],
    ["end", 17],
  ] as const)("with a typed base of 9 at speed 2 and a declared %s face is %i", (facing, defence) => {
    const table = skirmish(
      { ...BALLISTA, ...OFF_MAP },
      { baseArmourClass: 9, keel: 900, beam: 90, speed: 2, ...OFF_MAP },
      BY_ARCS,
    );
    table.play({ ...FIRE, declared: { hexes: 1, arc: "fore", facing } }, [1]);
    expect(table.the("attack").defence).toBe(defence);
  });

  test("never shows a beam to an adjacent attacker, and is asked for within one hex", () => {
    const adjacent = hexesWithin(at(0, 0), 1).filter(({ q, r }) => q !== 0 || r !== 0);
    expect(
      adjacent
        .map((hex) => facingToward(at(0, 0), hex))
        .sort()
        .join(),
    ).toBe("end,end,half,half,half,half");
    expect(skirmish(BALLISTA, { position: at(0, 0) }).refused(FIRE)).toBe("noFacing");
  });

  test("loses its facing against the third more agile attacker of a round, but not the first or a slower one", () => {
    const raider = (id: string, maneuverClass: "A" | "F") =>
      ship(id, { ...BALLISTA, maneuverClass, position: at(0, -2), side: "raiders" });
    const table = fight(
      [
        raider("a", "A"),
        raider("b", "A"),
        raider("c", "A"),
        raider("slow", "F"),
        ship("squid", { baseArmourClass: 9 }),
      ],
      SKILL,
    );
    table.play({ type: "steer", ship: "a", steps: ["ahead"] });
    const defences = ["a", "b", "c", "slow"].map((id) => {
      table.play({ ...FIRE, ship: id }, [1]);
      return table.the("attack").defence;
    });
    expect(defences).toEqual([13, 13, 9, 13]);
  });

  test("does not count a shot at its crew toward that rule", () => {
    const raider = ship("a", { ...BALLISTA, maneuverClass: "A", position: at(0, -2) });
    const table = fight([raider, ship("squid", { posts: { deck: { hands: 1 } } })], SKILL);
    table.play({ ...FIRE, ship: "a", at: "crew" }, [1]);
    expect(table.ship("squid").slot.attackers).toEqual([]);
  });
});

describe("a shot", () => {
  test("from a medium ballista is at 0, -2, -2, -4 and -18 at 4, 5, 8, 9 and 40 hexes, and cannot reach 41", () => {
    const penalties = [4, 5, 8, 9, 40].map((hexes) => {
      const table = skirmish(BALLISTA, { position: at(0, hexes) });
      table.play(FIRE, [1]);
      return table.the("attack").modifiers.find(({ label }) => label === "range")?.value ?? 0;
    });
    expect(penalties).toEqual([0, -2, -2, -4, -18]);
    expect(skirmish(BALLISTA, { position: at(0, 41) }).refused(FIRE)).toBe("outOfRange");
  });

  test("into its own hex is refused to a catapult and allowed to a bombard", () => {
    const within = { ...FIRE, declared: { hexes: 0, arc: "fore", facing: "beam" } } as const;
    expect(skirmish(armed("light catapult"), { position: at(0, 0) }).refused(within)).toBe("tooClose");
    skirmish(armed("bombard"), { position: at(0, 0) }).play(within, [1]);
    skirmish(armed("light catapult")).play(FIRE, [1]);
  });

  test.each([
    [[15, 3], 95],
    [[14], 100],
  ])("by a +6 gunner with a heavy ballista at 5 hexes needs 15 against AC 17", (faces, left) => {
    const people = [person("gunner", { baseAttack: 3, gunnery: 1, abilities: { dexterity: 14 } })];
    const table = skirmish(
      armed("heavy ballista", { named: ["gunner"] }),
      { baseArmourClass: 13, position: at(0, 5) },
      { people },
    );
    table.play(FIRE, faces);
    expect(table.hull("squid")).toBe(left);
  });

  test.each([
    ["light ballista", 3],
    ["bombard", 4],
    ["heavy catapult", 9],
  ] as const)(
    "from a %s in round 1 is followed by the next in round %i, however short its crew",
    (name, round) => {
      const table = skirmish(armed(name, { hands: 1 }));
      const shot = { ...FIRE, at: "hull" } as const;
      table.play(shot, [1]);
      while (table.battle.order.round < round) {
        expect(table.refusal(shot)).toMatchObject({ refused: "loading", values: { round } });
        table.play({ type: "endRound" }, [20, 1]);
      }
      table.play(shot, [1]);
    },
  );

  test("from a light ballista neither harms nor crits a hull, and triples a confirmed 20 on a person", () => {
    const table = skirmish(armed("light ballista"));
    table.play({ ...FIRE, at: "hull" }, [20]);
    expect([table.hull("squid"), table.the("attack").critical]).toEqual([100, false]);

    const atCrew = skirmish(
      armed("light ballista"),
      { posts: { deck: { named: ["mark"] } } },
      { people: [person("mark")] },
    );
    atCrew.play(FIRE, [20, 11, 1, 2, 3, 4, 5, 6]);
    expect(atCrew.hitPoints("mark")).toBe(9);
  });

  test("from a weapon with no figures here says so", () => {
    expect(skirmish(armed("accelerator")).refused(FIRE)).toBe("noFigures");
  });
});

describe("a critical hit", () => {
  const CATAPULT = armed("heavy catapult");
  const people = [person("pilot", { saves: { fortitude: 2, reflex: 4, will: 5 } }), person("mate")];
  const struck = (faces: number[], squid: object = {}) => {
    const table = skirmish(CATAPULT, { helm: { kind: "minor" }, ...flownBy("pilot"), ...squid }, { people });
    table.play(FIRE, [18, ...faces]);
    return table;
  };

  test("of 7 hull sets Shock at Will DC 17, with no roll to confirm", () => {
    expect(struck([20, 3, 4, 12]).conditions("squid")).toEqual([]);
    const table = struck([20, 3, 4, 11, 2]);
    expect([table.the("checks").dc, table.conditions("squid")]).toEqual([17, ["shock"]]);
  });

  test("on a non-standard helm is Fortitude at the same DC", () => {
    const table = struck([20, 3, 4, 12, 2], { helm: { kind: "nonstandard", rating: 3 } });
    expect(table.the("checks")).toMatchObject({
      test: "fortitude",
      dc: 17,
      rolls: [{ total: 14, passed: false }],
    });
    expect([table.ship("squid").helm.rating, table.handling("squid").rating]).toEqual([3, 0]);
  });

  test.each([
    [17, 30],
    [16, 25],
  ])("lets even its first victim avoid it with Reflex at that DC", (face, left) => {
    const table = struck([2, 3, 4, 1, 1, 1, 1, 1, face], { posts: { deck: { named: ["mate"] } } });
    expect(table.hitPoints("mate")).toBe(left);
  });

  test.each([
    [1, 88],
    [9, 83],
    [18, 83],
  ])("on row %i adds hull points instead of multiplying", (row, left) => {
    expect(struck([row, 3, 4]).hull("squid")).toBe(left);
  });

  test("at half hull can add them too", () => {
    const table = skirmish(CATAPULT, hull(21, 40));
    table.play(FIRE, [17, 1, 1, 9]);
    expect(table.hull("squid")).toBe(9);
  });

  test("is not what a fireball is: the helmsman's Reflex halves that, and with no helmsman there is no save", () => {
    const spell = { type: "harm", target: "squid", name: "Fireball", damage: "40", dc: 15 } as const;
    const table = skirmish({}, flownBy("pilot"), { people });
    table.play(spell, [11]);
    expect(table.hull("squid")).toBe(98);
    const adrift = skirmish({}, { posts: { helm: { hands: 0 } } });
    adrift.play(spell);
    expect(adrift.hull("squid")).toBe(96);
  });
});
