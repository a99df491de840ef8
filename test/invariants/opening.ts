// The worlds that random play begins in: four vessels at close quarters, with named and nameless crew.
import { TERRAIN_KINDS } from "../../src/engine/state/terrain.ts";
import { MOVEMENT_MODES, RAMS } from "../../src/rulesets/3e/state/constants.ts";
import { ATTACKS, SLOTS } from "../rulesets/3e/heroes/party.ts";
import { galleon, weapon as galleonWeapon } from "../rulesets/galleon/fleet.ts";
import { creature, gunner, hull, monster, person, ship } from "../support/fleet.ts";
import { Table } from "../support/table.ts";
import { natural, SKILL_WEAPON_TABLE, weapon } from "../support/weapons.ts";
import type { Chance } from "./chance.ts";

/** The crew of the first are the party, none of whom owns it. */
const IDS = ["wasp", "squid", "eel", "moth"];
export const PARTY = ["wasp pilot", "wasp gunner", "wasp captain"];

/** The tokens that may stand for a ship's hands on a map. A copy of a ship has none, so its squads fall. */
export const tokensOf = (id: string) => [1, 2, 3].map((number) => `${id} token ${number}`);

/** A name that no other text contains, so that it can be searched for in what a player reads. */
export const nameOf = (id: string) => `<${id}>`;

export const anyWeapon = (chance: Chance) => weapon(chance.oneOf(Object.keys(SKILL_WEAPON_TABLE)));
export const anyHex = (chance: Chance, reach: number) => ({
  q: chance.between(-reach, reach),
  r: chance.between(-reach, reach),
});
export const anyPosition = (chance: Chance) => ({ ...anyHex(chance, 1), heading: chance.between(0, 5) });

const identity = (chance: Chance, id: string) => ({
  name: nameOf(id),
  side: id === "wasp" || (id === "eel" && chance.percent(50)) ? "elves" : "pirates",
  hidden: id !== "wasp" && chance.percent(20),
});

function anyShip(chance: Chance, id: string, mapped: boolean) {
  const figures = {
    ...identity(chance, id),
    ...hull(chance.between(15, 60), 60),
    tons: chance.between(5, 40),
    speed: chance.oneOf([0, 0, 1, 3]),
    position: mapped ? anyPosition(chance) : null,
  };
  if (id === "moth" && chance.percent(40)) {
    const bite = natural(anyWeapon(chance));
    return figures.tons % 2 === 0 ? creature(id, { ...figures, weapons: { bite } }) : monster(id, figures);
  }
  return ship(id, {
    ...figures,
    played: id === "wasp",
    ram: chance.oneOf(RAMS),
    crew: { min: 3 },
    weapons: { gun: anyWeapon(chance), other: anyWeapon(chance) },
    parts: { sail: { name: "Sail", hitPoints: { value: 50, max: 50 } } },
    posts: {
      helm: chance.percent(50) ? { named: [`${id} pilot`] } : { hands: 1 },
      captain: { named: [`${id} captain`] },
      relief: { hands: 1 },
      deck: { hands: chance.between(2, 6) },
      other: { hands: 1 },
      gun: { named: [`${id} gunner`], hands: 2, novices: 1 },
    },
    stores: { gold: chance.percent(85) ? 50_000 : null, air: 2000, food: 500 },
    cargo: {
      spice: { name: "Spice", quantity: 10, price: chance.oneOf([5, 50]) },
      bolts: { name: "Bolts", quantity: 6, ammunition: "ballista" },
    },
  });
}

function anyGalleon(chance: Chance, id: string) {
  const ship = galleon(id, {
    ...identity(chance, id),
    players: id === "wasp" ? PARTY : [],
    posts: {
      helm: { named: [`${id} pilot`] },
      gunA: { named: [`${id} gunner`] },
      deck: { named: [`${id} captain`] },
    },
    weapons: { gunA: galleonWeapon("1d10"), gunB: galleonWeapon("0", 0, 6, true) },
    states: { cargo: { flammable: true, damage: chance.between(0, 8) }, deckA: { damage: 4 } },
  });
  // One has an empty weapons deck, so that a weapon can be moved to it.
  if (id === "moth") {
    delete ship.weapons.gunB;
    ship.modules.deckB.weapon = null;
  }
  return ship;
}

export function anyOpening(chance: Chance, ruleset: string) {
  const mapped = ruleset !== "galleon" && chance.percent(75);
  const attacks = {
    ...ATTACKS,
    spell: { name: "Spell", damage: "2d6", dc: 12, range: 600, marks: 3, spellLevel: 1 },
  };
  const hero = { attacks, slots: SLOTS, scalesRanges: true };
  const patch = () => ({
    kind: chance.oneOf(TERRAIN_KINDS),
    hexes: Array.from({ length: 5 }, () => anyHex(chance, 3)),
  });
  return new Table(ruleset === "galleon" ? [] : IDS.map((id) => anyShip(chance, id, mapped)), {
    ruleset,
    galleons: ruleset === "galleon" ? IDS.map((id) => anyGalleon(chance, id)) : [],
    people: IDS.flatMap((id) => [
      person(`${id} pilot`, { ...hero, casterLevel: 9, hostRolls: true }),
      person(`${id} captain`, { ...hero, hitPoints: { value: 6, max: 9 }, resistances: { fire: 0.5 } }),
      ...tokensOf(id).map((token) => person(token, { hitPoints: { value: 8, max: 8 } })),
      gunner(`${id} gunner`, "ballista", "loader", "improved-critical"),
    ]),
    terrain: mapped && chance.percent(40) ? [patch(), patch(), patch()] : [],
    options: {
      movement: chance.oneOf(MOVEMENT_MODES),
      phlogiston: chance.percent(15),
      crewActions: true,
      heroes: chance.percent(80),
      morale: chance.percent(50),
      ammunition: chance.percent(50),
    },
  }).battle;
}
