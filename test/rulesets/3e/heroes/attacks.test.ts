import { describe, expect, test } from "vitest";
import { useRefusal } from "../../../../src/rulesets/3e/heroes/use.ts";
import { duel } from "../../../support/duel.ts";
import { contextOf } from "../../../support/engine.ts";
import { armed, person, player } from "../../../support/fleet.ts";
import { moments, threeShips } from "../boarding/boarding.ts";
import { ATTACKS, atSquid, heroFight, slotsLeft, use } from "./party.ts";

const FOE_ALONE = { posts: { deck: { named: ["foe"] } } };
const HOSTED = { hostRolls: true };

describe("a fireball", () => {
  test("from two hexes catches the share of the deck that it covers, burns the ship and spends its slot", () => {
    const table = heroFight();
    // A sphere of 20 feet covers 35% of 120 by 30 feet, which is 3 of 10 hands. The hull fails its save.
    table.play(atSquid("fireball"), [3, 3, 1, 1, 1, 2, 2, 20, 2]);
    expect(
      table
        .all("wound")
        .map(({ lost }) => lost)
        .sort(),
    ).toEqual([13, 26, 26]);
    expect(table.ship("squid").posts.deck.hands).toBe(7);
    expect(table.hull("squid")).toBe(98);
    expect(table.conditions("squid")).toEqual(["fire"]);
    expect(slotsLeft(table)).toEqual([1, 0, 1]);
    expect(table.refused(atSquid("fireball"))).toBe("actionSpent");
  });

  test("centred on a weapon catches its crew first", () => {
    const table = heroFight({
      squid: { ...armed("heavy catapult"), posts: { gun: { hands: 3 }, deck: { hands: 7 } } },
    });
    table.play(atSquid("fireball", { weapon: "gun" }), [3, 3, 2, 2, 2, 20]);
    expect(table.ship("squid").posts).toMatchObject({ gun: { hands: 0 }, deck: { hands: 7 } });
  });

  test("from a slot two levels up rolls two more dice, and spends that slot", () => {
    const table = heroFight({ squid: FOE_ALONE });
    table.play(atSquid("fireball", { slot: "fifth" }), [1, 1, 1, 1, 2, 2]);
    expect(table.hitPoints("foe")).toBe(6);
    expect(slotsLeft(table)).toEqual([1, 1, 0]);
  });

  test("is refused from a slot that is too low, or with none left, and the check beforehand says the same", () => {
    const table = heroFight();
    expect(table.refused(atSquid("fireball", { slot: "first" }))).toBe("notThatSlot");
    expect(useRefusal(contextOf(table.battle), atSquid("fireball"))).toBeNull();
    table.edit(({ people }) => (people.hero.slots.third.value = people.hero.slots.fifth.value = 0));
    expect(useRefusal(contextOf(table.battle), atSquid("fireball"))).toEqual(
      table.refusal(atSquid("fireball")),
    );
    expect(table.refused(atSquid("fireball"))).toBe("noSlotLeft");
  });

  test("bursts on its own ship in the phlogiston, and is not cast in dead magic", () => {
    const table = heroFight({ options: { phlogiston: true } });
    table.play(atSquid("fireball"), [1, 1, 1, 1, 1, 1]);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual([94, 100]);
    const terrain = [{ kind: "dead-magic", hexes: [{ q: 0, r: 0 }] }];
    expect(heroFight({ terrain }).refused(atSquid("fireball"))).toBe("noSpells");
  });

  test("bursts on its own ship in the phlogiston if it sets ships on fire, whatever its type", () => {
    const attacks = { meteor: { ...ATTACKS.fireball, damageType: "bludgeoning", fire: true } } as const;
    const table = heroFight({ hero: { attacks }, options: { phlogiston: true } });
    table.play(atSquid("meteor"), [1, 1, 1, 1, 1, 1]);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual([94, 100]);
  });

  test("gives a hidden ship away, as a spell that harms nobody does not", () => {
    const table = heroFight({ wasp: { hidden: true }, squid: { played: true } });
    table.play(atSquid("fog"));
    expect(table.ship("wasp").hidden).toBe(true);
    table.endRounds();
    table.play(atSquid("fireball", { rolled: [{ damage: [] }] }), [1, 1, 1, 1, 1, 1]);
    expect(table.ship("wasp").hidden).toBe(false);
  });

  test("also spends its slot when it is cast with `strike`", () => {
    const table = heroFight({ squid: FOE_ALONE });
    const marks = [{ ship: "squid", who: "foe" }];
    table.play({ type: "strike", ship: "wasp", who: "hero", attack: "fireball", marks }, [1, 1, 2]);
    expect(slotsLeft(table)).toEqual([1, 0, 1]);
  });

  test("needs the house rule, and its caster's own player", () => {
    expect(heroFight({ options: { heroes: false } }).refused(atSquid("fireball"))).toBe("noHeroes");
    expect(heroFight().refused(atSquid("fireball"), player("friend"))).toBe("notYourFighter");
  });
});

describe("range", () => {
  const refusalAt = (attack: string, scene) =>
    useRefusal(contextOf(heroFight(scene).battle), atSquid(attack))?.refused;

  test.each([
    ["fireball", 2, "classic"],
    ["bow", 10, "classic"],
    ["spray", 0, "classic"],
    ["fireball", 20, "skill-based"],
  ])("as in dnd5e, %s reaches %i hexes in %s", (attack, hexes, ruleset) => {
    expect(refusalAt(attack, { hexes, ruleset })).toBeUndefined();
    expect(refusalAt(attack, { hexes: hexes + 1, ruleset })).toBe("tooManyHexes");
  });

  test("stays as printed for other characters", () => {
    expect(refusalAt("fireball", { hexes: 1, hero: { scalesRanges: false } })).toBe("tooManyHexes");
    expect(refusalAt("sword", { hexes: 0 })).toBe("outOfMelee");
  });

  test.each([
    [true, 2, 5],
    [true, 3, 0],
    // 600 feet is in the fourth increment of 150.
    [false, 2, -1],
  ])("with scaling %s, a +5 bow at %i hexes has %i", (scalesRanges, hexes, bonus) => {
    const table = heroFight({ hexes, hero: { scalesRanges }, squid: FOE_ALONE });
    table.play(atSquid("bow"), [2, 2]);
    expect(table.all("attack")[0].roll.total).toBe(2 + bonus);
  });

  test("within one hex is 30 feet, unless the GM says otherwise", () => {
    const table = heroFight({ hexes: 0, squid: FOE_ALONE });
    expect(table.refused(atSquid("spray", { distance: 40 }))).toBe("tooManyFeet");
    table.play({ type: "harm", ship: "wasp", target: "squid", name: "Ray", damage: "1", range: 30 });
    expect(table.the("harm").feet).toBe(30);
    table.play(atSquid("spray", { distance: 40 }), [5, 2], player("hero"));
  });
});

describe("a bow", () => {
  test("makes each attack of its action, and spends an arrow for each until none is left", () => {
    const table = heroFight();
    table.play(atSquid("bow"), [1, 7, 6, 1, 7, 6]);
    expect(table.ship("squid").posts.deck.hands).toBe(8);
    table.edit(({ ships }) => (ships.wasp.slot.turn.busyPeople = []));
    table.play(atSquid("bow"), [1, 6]);
    expect(table.all("attack").map(({ hit }) => hit)).toEqual([false]);
    expect(table.refused(atSquid("bow"))).toBe("noUsesLeft");
  });

  test("in a full attack is 5 lower each time", () => {
    const table = heroFight({ hero: { attacks: { bow: { ...ATTACKS.bow, falloff: 5 } } }, squid: FOE_ALONE });
    table.play(atSquid("bow"), [3, 3]);
    expect(table.all("attack").map(({ roll }) => roll.total)).toEqual([8, 3]);
  });

  test("reaches the helmsman from one hex at −5, and no further", () => {
    const squid = { posts: { helm: { named: ["foe"] } } };
    expect(heroFight({ squid }).refused(atSquid("bow", { person: "foe" }))).toBe("helmTooFar");
    const table = heroFight({ hexes: 1, squid });
    table.play(atSquid("bow", { person: "foe" }), [11, 12, 4]);
    expect(table.hitPoints("foe")).toBe(26);
  });

  test("is too light for a hull with one arrow, but two hits add up", () => {
    const one = heroFight({ hero: { attacks: { bow: { ...ATTACKS.bow, count: 1 } } } });
    expect(one.refused(atSquid("bow", { at: "hull" }))).toBe("tooLight");
    const table = heroFight();
    table.play(atSquid("bow", { at: "hull" }), [15, 5, 15, 5]);
    expect(table.hull("squid")).toBe(99);
  });
});

describe("damage types", () => {
  const HAZARD = { type: "harm", target: "squid", name: "Blast", damage: "21", marks: 1 } as const;
  const struck = (resistances = {}) =>
    duel({}, FOE_ALONE, { people: [person("foe", { resistances, hitPoints: { value: 50, max: 50 } })] });

  test.each([
    [0, 2, 0],
    [0.5, 2, 10],
    [0.5, 19, 5],
    [2, 19, 20],
  ])("a factor of %d, with a save that rolls %i, leaves %i of 21", (cold, face, lost) => {
    const table = struck({ cold, fire: 0 });
    table.play({ ...HAZARD, damageType: "cold", dc: 15 }, [face, 2]);
    expect(table.hitPoints("foe")).toBe(50 - lost);
  });

  test("a blow with no type is resisted by nothing, and one that starts fires is fire", () => {
    const table = struck({ fire: 0 });
    table.play({ ...HAZARD, fire: true });
    expect(table.hitPoints("foe")).toBe(50);
    table.play(HAZARD);
    expect(table.hitPoints("foe")).toBe(29);
  });

  test.each([
    ["poison", 100, []],
    ["psychic", 100, []],
    ["fire", 98, ["fire"]],
  ])("%s leaves a hull at %i", (damageType, hull, conditions) => {
    const table = struck();
    table.play({ ...HAZARD, damageType });
    expect([table.hull("squid"), table.conditions("squid"), table.hitPoints("foe")]).toEqual([
      hull,
      conditions,
      29,
    ]);
  });

  test("a save may spare all of the damage, for people and hull alike", () => {
    const table = struck();
    table.play({ ...HAZARD, dc: 15, onSave: "none" }, [19, 19]);
    expect([table.hull("squid"), table.hitPoints("foe")]).toEqual([100, 50]);
  });

  test("poison aimed at a hull is refused beforehand", () => {
    expect(heroFight({ hexes: 0 }).refused(atSquid("spray", { at: "hull" }))).toBe("hullIgnores");
  });
});

describe("what a host has rolled", () => {
  const arrow = (face: number, total: number, more = {}) => ({
    attack: { face, total },
    damage: [{ type: "piercing", total: 4 }],
    ...more,
  });

  test("takes the place of our dice, with our range penalty on top", () => {
    const table = heroFight({ hexes: 3, hero: HOSTED, squid: FOE_ALONE });
    table.play(atSquid("bow", { rolled: [arrow(9, 17), arrow(9, 16)] }), [], player("hero"));
    expect(table.all("attack").map(({ hit }) => hit)).toEqual([true, false]);
    expect(table.hitPoints("foe")).toBe(26);
  });

  test.each([
    [12, 17],
    [11, 26],
  ])("adds a critical's damage only if it is confirmed: %i against AC 12 leaves %i", (total, left) => {
    const table = heroFight({ hero: HOSTED, squid: FOE_ALONE });
    const threat = { confirmation: { face: 5, total }, criticalDamage: [{ type: null, total: 9 }] };
    table.play(atSquid("bow", { rolled: [arrow(20, 25, threat)] }));
    expect(table.hitPoints("foe")).toBe(left);
  });

  test("is resisted type by type, at the host's DC, and spends nothing that the host has spent", () => {
    const slots = { third: { level: 3, value: 0, max: 1 } };
    const table = heroFight({
      hero: { ...HOSTED, slots },
      squid: FOE_ALONE,
      foe: { resistances: { fire: 0 } },
    });
    const damage = [
      { type: "fire", total: 14 },
      { type: "radiant", total: 9 },
    ];
    table.play(atSquid("fireball", { rolled: [{ damage, dc: 18 }], paid: true }), [17, 2]);
    expect([table.hitPoints("foe"), table.hull("squid"), slotsLeft(table)]).toEqual([21, 98, [0]]);
  });

  test("is taken only from the character's owner, who alone spends their slots and arrows", () => {
    const table = heroFight({ hero: HOSTED, squid: FOE_ALONE });
    const marks = [{ ship: "squid", who: "foe" }];
    const orders = [
      atSquid("spray", { rolled: [{ damage: [] }] }),
      use("bless", { paid: true }),
      atSquid("fireball"),
      atSquid("bow"),
      { type: "strike", ship: "wasp", who: "hero", attack: "fireball", marks } as const,
    ];
    table.edit(({ people }) => (people.hero.attacks.spray.range = 150));
    for (const order of orders) expect(table.refused(order, player("wasp"))).toBe("playerOnly");
    table.play(atSquid("spray"), [1, 20], player("wasp"));
  });

  test("must come with an attack that a player says is paid for", () => {
    const table = heroFight({ hero: HOSTED });
    expect(table.refused(atSquid("fireball", { paid: true }), player("hero"))).toBe("paidUnrolled");
    table.play(use("bless", { paid: true }), [], player("hero"));
  });

  test("counts once for an attack of opportunity, though the host has rolled a full attack", () => {
    const table = threeShips({ hammer: armed("medium ballista") }, { options: { heroes: true } });
    table.play({ type: "grant", ship: "squid", who: "sorcerer" });
    table.play({ type: "cross", ship: "squid", target: "hammer", who: ["sorcerer"], teleport: true });
    table.endTurn([18, 12, 9, 2]);
    moments(table, 4);
    table.play({ type: "fire", ship: "hammer", weapon: "gun", target: "wasp" }, [1]);
    moments(table, 7);
    const aim = { ship: "squid", who: "sorcerer", target: "hammer", person: "post:gun" };
    table.play(use("sword", { ...aim, paid: true, rolled: [arrow(2, 3), arrow(2, 3)] }));
    expect(table.all("attack")).toHaveLength(1);
  });

  test("is refused from the player of one of our own crew, and where it does not fit the attack", () => {
    const table = heroFight();
    expect(table.refused(atSquid("bow", { rolled: [arrow(9, 14)] }), player("hero"))).toBe("ownDice");
    expect(table.refused(use("bless", { paid: true }), player("hero"))).toBe("ownDice");
    expect(table.refused(atSquid("bow", { rolled: Array(3).fill(arrow(9, 14)) }))).toBe("tooManyRolls");
    expect(table.refused(atSquid("bow", { rolled: [{ damage: [] }] }))).toBe("noAttackRoll");
  });
});
