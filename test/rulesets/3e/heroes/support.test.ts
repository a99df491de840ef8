import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { CARDS } from "../../../../src/rulesets/index.ts";
import { allSeeing } from "../../../../src/ui/cards/line.ts";
import { resolve } from "../../../support/engine.ts";
import { player } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";
import { weapon } from "../../../support/weapons.ts";
import { t } from "../../galleon/fleet.ts";
import { ATTACKS, atSquid, heroFight, slotsLeft, use } from "./party.ts";

const FIRE = { type: "fire", ship: "wasp", weapon: "gun", target: "squid" } as const;

describe("healing", () => {
  test("brings round someone who is dying, and goes no higher than their full hit points", () => {
    const table = heroFight();
    table.edit(({ people }) =>
      Object.assign(people.friend, {
        hitPoints: { value: 0, max: 9 },
        incapacity: "unconscious",
        dying: true,
      }),
    );
    table.play(use("cure"), [12]);
    expect(table.battle.people.friend).toMatchObject({
      hitPoints: { value: 9 },
      incapacity: null,
      dying: false,
    });
    expect(slotsLeft(table)).toEqual([0, 1, 1]);
  });

  test.each([
    [11, 1],
    [12, 2],
    [20, 2],
  ])("of %i hit points brings back %i of two fallen hands who have 6 each", (face, hands) => {
    const table = heroFight({ wasp: { crew: { lost: 2 } } });
    table.play(use("cure", { person: "post:deck" }), [face]);
    expect(table.ship("wasp")).toMatchObject({
      crew: { lost: 2 - hands },
      posts: { deck: { hands: 2 + hands } },
    });
  });

  test("is refused for the unhurt, the dead and the enemy", () => {
    const table = heroFight();
    expect(table.refused(use("cure"))).toBe("nobodyHurt");
    expect(table.refused(use("cure", { person: "friend" }))).toBe("unhurt");
    table.edit(({ people }) =>
      Object.assign(people.friend, { hitPoints: { value: 0, max: 9 }, incapacity: "dead" }),
    );
    expect(table.refused(use("cure", { person: "friend" }))).toBe("pastHealing");
    expect(table.refused(atSquid("cure"))).toBe("outOfMelee");
  });
});

test("someone who is paralysed takes no action and works no weapon", () => {
  const wasp = { weapons: { gun: weapon("medium ballista") }, posts: { gun: { named: ["hero"] } } };
  const table = heroFight({ hero: { incapacity: "paralysed" }, wasp });
  expect(table.refused(atSquid("fireball"))).toBe("Down.paralysed");
  expect(table.refused(FIRE)).toBe("noCrew");
});

test("aid adds to the ship's attacks", () => {
  const table = heroFight({
    wasp: { weapons: { gun: weapon("medium ballista") }, posts: { deck: { named: ["hero"] } } },
  });
  table.play(use("bless"));
  table.play(FIRE, [1]);
  expect(table.the("attack").modifiers).toContainEqual({ label: "boost.attack", value: 2, name: "Bless" });
});

test("a teleport crosses to a ship in its range, and spends its use", () => {
  expect(heroFight({ hexes: 9 }).refused(atSquid("door"))).toBe("tooManyHexes");
  const table = heroFight({ hexes: 8 });
  table.play(atSquid("door"));
  expect(table.ship("wasp").posts.party1).toMatchObject({ named: ["hero"], aboard: "squid" });
  expect(table.battle.people.hero.attacks.door.uses).toBe(0);
});

test("a spell that cannot be worked out is spent, and the GM says what it does", () => {
  const table = heroFight();
  table.play(use("fog"), [], player("hero"));
  expect(table.ship("wasp").slot.offers).toMatchObject([{ who: "hero", name: "Fog cloud" }]);
  expect(slotsLeft(table)).toEqual([0, 1, 1]);
  const terms = { effect: "defence", amount: 4, turns: 1, target: "wasp" };
  table.play({ type: "ruleOnHelp", ship: "wasp", who: "hero", allow: true, terms });
  expect(table.ship("wasp").slot.boosts).toMatchObject([{ kind: "defence", value: 4, name: "Fog cloud" }]);
});

test.each([
  [false, [1, 1, 1], 1],
  [true, [1, 0, 1], 0],
])(
  "a day's voyage gives back slots and daily uses but no arrows, unless hostRolls (%s)",
  (hostRolls, slots, doors) => {
    const { ships, people } = structuredClone(heroFight({ hero: { hostRolls } }).battle);
    people.hero.slots.third.value = people.hero.attacks.door.uses = people.hero.attacks.bow.uses = 0;
    const table = new Table([{ ...ships.wasp, slot: null }], {
      people: Object.values(people),
      options: { heroes: true },
    });
    table.play({ type: "voyage", ship: "wasp", days: 1 });
    expect(slotsLeft(table)).toEqual(slots);
    expect(table.battle.people.hero.attacks).toMatchObject({ door: { uses: doors }, bow: { uses: 0 } });
  },
);

describe("at a ship's weapon", () => {
  const TWO_GUNS = {
    weapons: { gun: weapon("medium ballista"), other: weapon("medium ballista") },
    posts: { gun: { named: ["hero"], hands: 1 }, other: { hands: 2 } },
  };
  const ROGUE = { baseAttack: 6, abilities: { dexterity: 18 } };
  const LEAD = { type: "leadGun", ship: "wasp", who: "hero", weapon: "other", target: "squid" } as const;
  const bonusOf = (table, command = FIRE) => (table.play(command, [1]), table.the("attack").roll.total - 1);

  test.each(["classic", "skill-based"])(
    "in %s a hero aims with their own skill, and never worse than a hand",
    (ruleset) => {
      const scene = { ruleset, hexes: 1, wasp: TWO_GUNS };
      expect(bonusOf(heroFight({ ...scene, hero: ROGUE }))).toBe(10);
      expect(bonusOf(heroFight({ ...scene, hero: { baseAttack: 4, abilities: { intelligence: 20 } } }))).toBe(
        9,
      );
      const clumsy = heroFight({ ...scene, hero: { abilities: { dexterity: 3, intelligence: 3 } } });
      expect(bonusOf(clumsy)).toBe(bonusOf(clumsy, { ...FIRE, weapon: "other" }));
    },
  );

  test("without the house rule an untrained hero costs the printed −1", () => {
    const table = heroFight({ hexes: 1, wasp: TWO_GUNS, hero: ROGUE, options: { heroes: false } });
    expect(bonusOf(table)).toBe(bonusOf(table, { ...FIRE, weapon: "other" }) - 1);
  });

  test("a gunner whose weapon is loading leads another as their action, and stays at their own", () => {
    const table = heroFight({ hexes: 1, wasp: TWO_GUNS, hero: ROGUE });
    expect(table.refused(LEAD, player("hero"))).toBe("ownGunBears");
    table.play({ type: "unload", ship: "wasp", weapon: "gun" });
    table.play(LEAD, [1], player("hero"));
    expect([table.the("shot").leader, table.the("attack").roll.total]).toEqual(["hero", 11]);
    expect(table.refused(atSquid("bow"))).toBe("actionSpent");
    expect(table.ship("wasp").slot.characters).toEqual([]);
  });

  test("nobody takes a weapon that has a named leader, or from the deck", () => {
    const led = heroFight({
      wasp: { ...TWO_GUNS, posts: { gun: { named: ["hero"] }, other: { named: ["friend"] } } },
    });
    expect(led.refused(LEAD)).toBe("ledAlready");
    expect(heroFight({ wasp: { ...TWO_GUNS, posts: { deck: { named: ["hero"] } } } }).refused(LEAD)).toBe(
      "notAGunner",
    );
  });
});

describe("the autopilot", () => {
  const usedBy = ({ battle }) =>
    resolve(battle, AUTOPILOTS.commandsFor({ type: "autopilot", ship: "wasp" }), seededDice(1), GM)
      .commands.filter(({ type }) => type === "use")
      .map(({ attack }) => attack);
  const wasp = { weapons: { gun: weapon("heavy catapult") }, posts: { deck: { named: ["hero", "friend"] } } };

  test("casts while there are slots, and then shoots", () => {
    expect(usedBy(heroFight({ wasp }))).toEqual(["fireball"]);
    expect(usedBy(heroFight({ wasp, hero: { slots: {} } }))).toEqual(["bow"]);
  });

  test("heals someone who is down, throws no fire in the phlogiston, and does nothing without the house rule", () => {
    const table = heroFight({ wasp, hero: { attacks: { bow: ATTACKS.bow, cure: ATTACKS.cure } } });
    table.edit(({ people }) => (people.friend.hitPoints.value = 0));
    expect(usedBy(table)).toEqual(["cure"]);
    expect(usedBy(heroFight({ wasp, options: { phlogiston: true } }))).not.toContain("fireball");
    expect(usedBy(heroFight({ wasp, options: { heroes: false } }))).toEqual([]);
  });
});

test("a spell that goes to the GM has one heading, which does not call it a favour", () => {
  const table = heroFight();
  table.play(atSquid("fog"), []);
  expect(CARDS.sections(allSeeing(t), table.events)).toMatchObject([
    {
      title: "Fog cloud",
      subtitle: expect.stringContaining("on squid"),
      verdict: { text: "Waits for the GM" },
    },
  ]);
});

test("a commander cannot spend the slots of someone whom no player owns", () => {
  const table = heroFight();
  table.edit(({ people, ships }) => {
    people.hero.unowned = true;
    for (const post of Object.values(ships.wasp.posts))
      post.named = post.named.filter((id) => id !== "friend");
    ships.wasp.posts.captain = { ...ships.wasp.posts.deck, hands: 0, named: ["friend"] };
  });
  expect(table.refused(atSquid("fog"), player("friend"))).toBe("playerOnly");
  table.play(atSquid("fog"), [], player("wasp"));
  expect(slotsLeft(table)).toEqual([0, 1, 1]);
});
