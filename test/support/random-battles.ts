import fc from "fast-check";
import type { Command } from "../../src/engine/command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import { SHARED_COMMANDS } from "../../src/engine/shared-commands.ts";
import { TERRAIN_KINDS } from "../../src/engine/state/terrain.ts";
import { STANCES } from "../../src/engine/state/vessel.ts";
import { ARCS } from "../../src/engine/state/weapon.ts";
import { GM } from "../../src/engine/viewer.ts";
import { STEPS } from "../../src/rulesets/3e/helm/movement.ts";
import { MOVEMENT_MODES, RAMS } from "../../src/rulesets/3e/state/constants.ts";
import { CREW_ACTIONS, HELP_EFFECTS } from "../../src/rulesets/3e/state/crew-actions.ts";
import { MANEUVER_CLASSES } from "../../src/rulesets/3e/state/helms.ts";
import { CONDITION_KINDS, type Ship } from "../../src/rulesets/3e/state/ship.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { resolve } from "./engine.ts";
import { creature, gunner, hull, person, ship } from "./fleet.ts";
import { Table } from "./table.ts";
import { natural, weapon, WEAPON_TABLE, type WeaponName } from "./weapons.ts";

const SHIP_IDS = ["wasp", "squid", "eel"];
const between = (min: number, max: number) => fc.integer({ min, max });
const oneOf = <const T>(values: readonly T[]) => fc.constantFrom(...values);
const plain = <T>(model: { [Key in keyof T]: fc.Arbitrary<T[Key]> }) =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<T>;

export const anyPosition = plain({ q: between(-1, 1), r: between(-1, 1), heading: between(0, 5) });

export const anyWeapon = fc
  .tuple(oneOf(Object.keys(WEAPON_TABLE) as WeaponName[]), fc.subarray([...ARCS], { minLength: 1 }))
  .map(([name, arcs]) => weapon(name, arcs));

const anyShip = (id: string) =>
  plain({
    points: between(10, 80),
    hands: between(0, 6),
    pilot: oneOf(["helm", "relief", "deck"]),
    figures: plain({
      side: oneOf(["", "elves"]),
      hidden: fc.boolean(),
      tons: between(5, 60),
      maneuverClass: oneOf(MANEUVER_CLASSES),
      ram: oneOf(RAMS),
      speed: between(-2, 4),
      position: anyPosition,
      weapons: plain({ gun: anyWeapon, other: anyWeapon }),
    }),
  }).map(({ points, hands, pilot, figures }) =>
    ship(id, {
      ...figures,
      ...hull(points, points + 5),
      crew: { min: 3 },
      parts: { sail: { name: "Sail", hitPoints: { value: 50, max: 50 } } },
      posts: {
        relief: { hands: 1 },
        deck: { hands },
        [pilot]: { named: [`${id} pilot`], hands: pilot === "deck" ? hands : 0 },
        gun: { named: [`${id} gunner`], hands: 2, novices: 1 },
      },
    }),
  );

const anyHex = plain({ q: between(-3, 3), r: between(-3, 3) });
const anyPatch = plain({
  kind: oneOf(TERRAIN_KINDS),
  hexes: fc.array(anyHex, { minLength: 4, maxLength: 8 }),
});
const oneIn = (count: number) => oneOf([...Array(count - 1).fill(false), true]);

/** Open space as often as not. */
const anySpace = plain({
  terrain: fc.oneof(fc.constant([]), fc.array(anyPatch, { minLength: 2, maxLength: 4 })),
  phlogiston: oneIn(4),
  withCreature: oneIn(4),
});

/** A creature with a ship's size and place, and natural weapons that do what its weapons did. */
function asCreature({ id, side, hidden, tons, hull, maneuverClass, speed, position, weapons }: Ship) {
  const arms = Object.entries(weapons).map(([key, one]) => [key, natural(one)]);
  return creature(id, {
    side,
    hidden,
    tons,
    hull,
    maneuverClass,
    speed,
    position,
    weapons: Object.fromEntries(arms),
  });
}

/**
 * Three ships at close quarters, with named and nameless crew, before a battle or in its first turn.
 * The last may be a creature.
 */
export const anyBattle = (ruleset: string) =>
  fc
    .tuple(fc.boolean(), between(0, 4), oneOf(MOVEMENT_MODES), anySpace, ...SHIP_IDS.map(anyShip))
    .map(([started, map, movement, { terrain, phlogiston, withCreature }, ...placed]) => {
      const ships = placed
        .map((one) => (withCreature && one === placed.at(-1) ? asCreature(one) : one))
        .map((one) => (map > 0 ? one : { ...one, position: null }));
      const people = ships.flatMap(({ id, weapons }) => [
        person(`${id} pilot`, {
          attacks: { spell: { name: "Spell", damage: "2d6", dc: 12, range: 600, marks: 3 } },
        }),
        gunner(`${id} gunner`, weapons.gun?.family ?? "ballista", "loader", "improved-critical"),
      ]);
      const { battle } = new Table(ships, {
        ruleset,
        people,
        terrain,
        options: { movement, phlogiston, crewActions: true, morale: map % 2 === 0 },
      });
      return started ? (resolve(battle, { type: "start" }, seededDice(1), GM) as Outcome).battle : battle;
    });

const always = fc.constant;
/** Stands for whichever ship has the turn, since most commands are refused to the others. */
export const ACTIVE = "active";
const anyId = oneOf(SHIP_IDS);
const actor = fc.oneof(always(ACTIVE), anyId);
const condition = oneOf(["c1", "c2", "c3"]);
const pair = { ship: actor, target: anyId };
const fighter = oneOf(["post:deck", "post:party1", ...SHIP_IDS.map((id) => `${id} pilot`)]);
const mark = oneOf(["hull", "crew"]);
const rigged = oneOf([{}, { attack: [20], confirmation: [20] }]);

const declared = always({ hexes: 1, arc: "fore", facing: "half" });

const ANY: { [Type in Command["type"]]?: [weight: number, fields: Record<string, fc.Arbitrary<unknown>>] } = {
  rollInitiative: [1, { ships: fc.subarray(SHIP_IDS) }],
  group: [1, { ships: fc.subarray(SHIP_IDS), name: oneOf(["", "Pirates"]) }],
  start: [5, {}],
  endTurn: [20, {}],
  endRound: [4, {}],
  stepBack: [1, { wholeRound: fc.boolean() }],
  resume: [1, {}],
  standDown: [1, { ships: fc.subarray(SHIP_IDS) }],
  passTime: [1, { ship: actor }],
  fire: [12, { ...pair, weapon: oneOf(["gun", "other"]), at: mark, declared, dice: rigged }],
  fireAtWill: [2, { ship: pair.ship, on: fc.boolean() }],
  volley: [8, { ...pair, declared, dice: rigged }],
  reload: [4, { ship: actor, weapon: oneOf(["gun", "other"]) }],
  unload: [2, { ship: actor, weapon: oneOf(["gun", "other"]) }],
  steer: [8, { ship: actor, steps: fc.array(oneOf(STEPS), { minLength: 1, maxLength: 2 }) }],
  sail: [6, { ship: actor, to: plain({ q: between(-2, 2), r: between(-2, 2) }) }],
  throttle: [4, { ship: actor, speed: between(0, 4) }],
  encounter: [
    4,
    {
      approaches: fc.array(plain({ ship: anyId, hiding: always(true), hide: between(0, 30) }), {
        maxLength: 2,
      }),
    },
  ],
  reveal: [2, { ships: fc.subarray(SHIP_IDS) }],
  flee: [3, { ship: actor }],
  pursue: [4, { ...pair, hexes: between(1, 5), desperation: oneOf([0, 2]) }],
  breakOff: [4, { ship: actor }],
  pilot: [3, { ship: actor, task: oneOf(["dock", "bear-one"]), weapons: always(["gun"]) }],
  beginFight: [2, { ship: actor }],
  endFight: [3, { ship: actor }],
  cross: [
    5,
    {
      ...pair,
      who: fc.array(fighter, { minLength: 1, maxLength: 1 }),
      hands: between(1, 3),
      teleport: fc.boolean(),
    },
  ],
  strike: [
    8,
    {
      ship: actor,
      who: fighter,
      attack: always("spell"),
      distance: always(30),
      marks: fc.tuple(plain({ ship: anyId, who: always("post:deck") })),
    },
  ],
  ready: [6, { ship: actor, who: fighter }],
  grant: [1, { ship: actor, who: always("post:deck") }],
  surrender: [2, { ship: actor }],
  takePrize: [10, pair],
  stance: [2, { ...pair, stance: oneOf(STANCES) }],
  search: [3, { ship: actor }],
  crewAction: [
    20,
    {
      ...pair,
      action: oneOf(CREW_ACTIONS),
      post: oneOf(["gun", "helm"]),
      who: oneOf([
        "post:captain",
        "post:deck",
        "post:helm",
        ...SHIP_IDS.flatMap((id) => [`${id} pilot`, `${id} gunner`]),
      ]),
    },
  ],
  help: [
    4,
    { ...pair, who: fighter, name: always("Bless"), effect: oneOf(HELP_EFFECTS), amount: oneOf([-2, 1, 20]) },
  ],
  leave: [1, { ship: actor }],
  ram: [12, { ...pair, shear: fc.boolean(), dice: rigged }],
  collide: [1, pair],
  grapple: [10, pair],
  cutLines: [16, { ship: actor, condition }],
  harm: [
    2,
    {
      target: anyId,
      name: always("Fireball"),
      damage: always("10d6"),
      dc: always(15),
      part: oneOf([undefined, "sail"]),
      fire: fc.boolean(),
    },
  ],
  mend: [6, { ship: actor, condition }],
  dock: [2, { ship: actor }],
  addCondition: [
    4,
    { ship: actor, kind: oneOf(CONDITION_KINDS), subject: oneOf([...SHIP_IDS, "gun"]), turns: between(1, 3) },
  ],
  editCondition: [1, { ship: actor, condition, turns: between(1, 3) }],
  clearCondition: [2, { ship: actor, condition }],
};

/** Well formed, but as often illegal as not. */
export const anyCommand = (ruleset: string) =>
  fc.oneof(
    ...Object.entries(ANY)
      .filter(([type]) => type in RULESETS.get(ruleset).commands || type in SHARED_COMMANDS)
      .map(([type, [weight, fields]]) => ({
        weight,
        arbitrary: plain({ type: always(type), ...fields }) as fc.Arbitrary<Command>,
      })),
  );
