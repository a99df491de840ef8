import { describe, expect, test } from "vitest";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, person, type PersonFigures } from "../../support/fleet.ts";
import type { WeaponName } from "../../support/weapons.ts";

const AT_CREW = { ...FIRE, at: "crew" } as const;

function againstBo(name: WeaponName, figures: PersonFigures = {}, hands = 0) {
  return duel(
    armed(name),
    { posts: { deck: { named: ["bo"], hands } } },
    { people: [person("bo", figures)] },
  );
}

describe("a shot at the crew", () => {
  test("is what a weapon with no hull damage does unbidden, and is doubled on a confirmed 20", () => {
    const table = againstBo("light ballista", { armourClass: 15 });
    table.play(FIRE, [20, 7, 3, 4, 2, 6]);
    expect(table.the("attack")).toMatchObject({ defence: 15, confirmation: { total: 15 }, critical: true });
    expect(table.hitPoints("bo")).toBe(15);
    expect(table.all("critical")).toEqual([]);
  });

  test("threatens on the weapon's listed range where it has one", () => {
    const table = againstBo("accelerator");
    table.play(AT_CREW, [19, 10, 4, 5]);
    expect(table.hitPoints("bo")).toBe(21);
  });

  test("strikes one exposed person at random", () => {
    const table = againstBo("accelerator", {}, 2);
    const { dice } = table.play(AT_CREW, [2, 10, 6]);
    expect(dice[0]).toMatchObject({ sides: 3, purpose: "choice" });
    expect(table.ship("squid")).toMatchObject({ posts: { deck: { hands: 1 } }, crew: { lost: 1 } });
  });

  test("strikes someone on deck whom the shooter names", () => {
    const table = againstBo("accelerator", {}, 5);
    table.play({ ...FIRE, person: "bo" }, [10, 6]);
    expect(table.hitPoints("bo")).toBe(24);
  });

  test("never strikes the helmsman or his relief", () => {
    const posts = { helm: { named: ["bo"] }, relief: { hands: 1 } };
    const people = [person("bo")];
    expect(duel(armed("accelerator"), { posts }, { people }).refused(AT_CREW)).toBe("emptyDeck");
    const manned = duel(armed("accelerator"), { posts: { ...posts, deck: { hands: 1 } } }, { people });
    expect(manned.refused({ ...FIRE, person: "bo" })).toBe("notExposed");
  });

  test("wounds a nameless hand, who has AC 12 and falls at 6 hit points lost", () => {
    const table = duel(armed("accelerator"), { posts: { deck: { hands: 1 } } });
    table.play(AT_CREW, [7, 5]);
    expect(table.ship("squid").posts.deck).toMatchObject({ hands: 1, wounds: [5] });
    table.endRounds();
    table.play(AT_CREW, [7, 1]);
    expect(table.ship("squid").posts.deck).toMatchObject({ hands: 0, wounds: [] });
  });
});

describe("a jettison", () => {
  test.each([
    ["light jettison", 2],
    ["medium jettison", 4],
    ["heavy jettison", 6],
  ] as const)("a %s deals one roll's damage to %i people", (name, count) => {
    const table = duel(armed(name), { posts: { deck: { hands: 8 } } });
    table.play({ ...FIRE, dice: { choice: [1, 1, 1, 1, 1, 1], damage: [6, 6, 6] } }, [15]);
    expect(table.ship("squid").posts.deck?.hands).toBe(8 - count);
  });

  test("sets its one attack roll against each person's own AC", () => {
    const table = againstBo("light jettison", { armourClass: 20 }, 1);
    table.play(FIRE, [10, 6]);
    expect(table.the("wound").who.id).toBeNull();
  });
});

describe("a sweeper", () => {
  test.each([
    [11, false],
    [10, true],
  ])("calls for a Dexterity check at DC 12: with +1, a %i leaves fallen %s", (face, fallen) => {
    const table = againstBo("gnomish sweeper", { abilities: { dexterity: 12 }, saves: { reflex: 9 } });
    table.play(FIRE, [15, 3, face]);
    expect(table.battle.people.bo).toMatchObject({ hitPoints: { value: 27 }, fallen });
    table.endRounds();
    expect(table.battle.people.bo?.fallen).toBe(false);
  });
});

describe("greek fire", () => {
  test.each([
    [11, 4],
    [10, 9],
  ])("allows Reflex at DC 13 for half: with +2, a %i loses %i of 9", (face, lost) => {
    const table = againstBo("greek fire projector", { saves: { reflex: 2 } });
    table.play(AT_CREW, [15, 2, 3, 4, face]);
    expect(table.hitPoints("bo")).toBe(30 - lost);
    expect(table.conditions("squid")).toEqual(["fire"]);
  });

  test("starts a fire when it hits a hull", () => {
    const table = againstBo("greek fire projector");
    table.play(FIRE, [15, 2]);
    expect(table.conditions("squid")).toEqual(["fire"]);
  });
});
