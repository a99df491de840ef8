import { at, person, type PersonFigures, ship, type ShipFigures } from "../../../support/fleet.ts";
import { fight, type Setting } from "../../../support/table.ts";

export const ATTACKS = {
  fireball: {
    name: "Fireball",
    damage: "2d6+20",
    damageType: "fire",
    dc: 15,
    range: 150,
    area: 20,
    spellLevel: 3,
    upcast: "1d6",
  },
  bow: {
    name: "Longbow",
    damage: "1d8",
    damageType: "piercing",
    bonus: 5,
    range: 150,
    longRange: 600,
    count: 2,
    uses: 3,
  },
  spray: {
    name: "Poison spray",
    damage: "1d12",
    damageType: "poison",
    dc: 13,
    onSave: "none",
    range: 30,
    spellLevel: 0,
  },
  sword: { name: "Sword", damage: "1d8", bonus: 5 },
  cure: { name: "Cure wounds", kind: "healing", damage: "1d20", spellLevel: 1 },
  bless: { name: "Bless", kind: "aid", damage: "0", bonus: 2, spellLevel: 1 },
  door: { name: "Dimension door", kind: "teleport", damage: "0", range: 500, uses: 1, maxUses: 1 },
  fog: { name: "Fog cloud", kind: "help", damage: "0", range: 120, spellLevel: 1 },
} as const;

export const SLOTS = {
  first: { level: 1, value: 1, max: 1 },
  third: { level: 3, value: 1, max: 1 },
  fifth: { level: 5, value: 1, max: 1 },
};

interface Scene extends Setting {
  hexes?: number;
  hero?: PersonFigures;
  wasp?: ShipFigures;
  squid?: ShipFigures;
  foe?: PersonFigures;
}

/**
 * It is the wasp's turn, and its hero has dnd5e's ranges. The squid is under way two hexes ahead, with a deck of 120 by
 * 30 feet and ten hands on it, who have 6 hit points, AC 12 and saves of +1.
 */
export function heroFight({ hexes = 2, hero, wasp, squid, foe, options, ...setting }: Scene = {}) {
  return fight(
    [
      ship("wasp", { side: "heroes", posts: { deck: { named: ["hero", "friend"], hands: 2 } }, ...wasp }),
      ship("squid", {
        position: at(0, hexes, 3),
        speed: 1,
        keel: 120,
        beam: 30,
        posts: { deck: { hands: 10 } },
        ...squid,
      }),
    ],
    {
      people: [
        person("hero", { attacks: ATTACKS, slots: SLOTS, scalesRanges: true, ...hero }),
        person("friend"),
        person("foe", foe),
      ],
      options: { heroes: true, ...options },
      ...setting,
    },
  );
}

export const use = (attack: string, more = {}) =>
  ({ type: "use", ship: "wasp", who: "hero", attack, ...more }) as const;
export const atSquid = (attack: string, more = {}) => use(attack, { target: "squid", ...more });

export const slotsLeft = ({ battle }) => Object.values(battle.people.hero.slots).map(({ value }) => value);
