// Works out the ship-scale creature that one of the host's monsters makes. All are house rules.
import { partition, sumBy } from "es-toolkit";
import * as v from "valibot";
import { BOUNDS, fitted } from "../../../engine/state/bounds.ts";
import type { Person } from "../../../engine/state/person.ts";
import { ARCS } from "../../../engine/state/weapon.ts";
import { FEET_PER_SCALED_HEX } from "../../../rulesets/3e/boarding/reach.ts";
import { hullFormulaOf } from "../../../rulesets/3e/state/constants.ts";
import { ratingOfSpeed } from "../../../rulesets/3e/state/helms.ts";
import { BlowSchema, bodyOf, type Monster } from "../../../rulesets/3e/state/monster.ts";
import type { ShipRules } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { asset } from "../../../ui/assets.ts";
import { valuesOf } from "../../data/documents.ts";
import { host } from "../../host.ts";
import { repertoireOf } from "../actions/read.ts";
import { ROUND_SECONDS } from "../hosts/body.ts";
import { hostAdapter } from "../hosts/index.ts";
import { type ItemAttack, meanOf, type MonsterAttack } from "./adapter.ts";

/** By the key that all three hosts have for each size from Huge up. */
const BUILDS: Partial<Record<string, Pick<Ship, "tons" | "keel" | "beam" | "maneuverClass">>> = {
  huge: { tons: 10, keel: 30, beam: 15, maneuverClass: "B" },
  grg: { tons: 20, keel: 50, beam: 25, maneuverClass: "B" },
  col: { tons: 40, keel: 80, beam: 40, maneuverClass: "C" },
};
/** An area also strikes the crew, and seldom misses. */
const AREA_WORTH = 2;
const LONGEST_NAME = 150;

export interface Pace {
  mode: "fly" | "swim" | "walk";
  feet: number;
  rating: number;
}

/** Null for anything but an NPC whose size can be read. */
export function scaleOf(actor: Actor.Implementation | null | undefined): "ship" | "person" | null {
  const size = (actor?.type as string) === "npc" && actor && hostAdapter().monsters?.size(actor);
  if (typeof size !== "string") return null;
  return BUILDS[size] ? "ship" : "person";
}

/** A monster moves at its flying speed, or else its swimming speed. With neither, it moves at half its best speed. */
export function paceOf(actor: Actor.Implementation): Pace {
  const [fly = 0, swim = 0, ...others] = (["fly", "swim", "walk", "burrow", "climb"] as const).map(
    (mode) => hostAdapter().monsters?.speed(actor, mode) ?? 0,
  );
  const [mode, feet] = [
    fly ? "fly" : swim ? "swim" : "walk",
    Math.round(fly || swim || Math.max(...others)),
  ] as const;
  const rating = ratingOfSpeed(mode === "walk" ? feet / 2 : feet);
  return { mode, feet, rating: fitted(rating, BOUNDS.rating) };
}

/**
 * Whether an attack can be used at ship scale. It needs a roll to hit, or a save at a distance.
 * Anything else is an aura, or needs a victim who is already held.
 */
function strikesShips({ item, attack }: ItemAttack): boolean {
  const { kind, bonus, area, dc, range } = attack;
  const isCast = ["spell", "consumable"].includes(item.type);
  return kind === "attack" && !isCast && (bonus !== null || (dc !== null && area + range > 0));
}

/** The strongest choice comes first, since the autopilot and a volley take the first that is ready. */
export function attacksOf(actor: Actor.Implementation): { kept: MonsterAttack[]; leftOut: ItemAttack[] } {
  const all = [...repertoireOf(actor).actions.values()].map(({ item, attack }) => ({ item, attack }));
  const [usable, leftOut] = partition(all, strikesShips);
  const attacks = hostAdapter().monsters?.attacks(actor, usable) ?? [];
  const together = sumBy(
    attacks.filter(({ inFullAttack }) => inFullAttack),
    meanOf,
  );
  const worth = (one: MonsterAttack): number =>
    one.inFullAttack ? together : meanOf(one) * (one.attack.area > 0 && one.rounds > 1 ? AREA_WORTH : 1);
  return { kept: attacks.toSorted((a, b) => worth(b) - worth(a) || meanOf(b) - meanOf(a)), leftOut };
}

function profileUnder(rules: ShipRules, one: MonsterAttack): object {
  const { damage, range } = one.attack;
  const scaled = hostAdapter().scalesRanges ? Math.floor(range / FEET_PER_SCALED_HEX) * rules.scale : 0;
  return valuesOf(rules.weaponProfile, {
    // The autopilot and the encounter builder weigh an attack by this.
    hull: hullFormulaOf(meanOf(one)),
    personnel: damage,
    range: fitted(Math.max(scaled, Math.floor(range / rules.hexFeet)), BOUNDS.range),
    loading: Math.ceil((one.rounds * ROUND_SECONDS) / rules.turnSeconds) - 1,
    crew: 1,
    threat: null,
    attack: 0,
    multiple: 2,
  });
}

function weaponOf(one: MonsterAttack): object {
  const { item, attack } = one;
  const profiles = RULESETS.all
    .filter(({ vessel }) => vessel === SHIP)
    .map((rules) => [rules.id, profileUnder(rules as unknown as ShipRules, one)]);
  return {
    name: attack.name.slice(0, LONGEST_NAME),
    img: item.img || asset("weapons/bite"),
    family: "natural",
    arcs: [...ARCS],
    bonus: attack.bonus ?? 0,
    profiles: Object.fromEntries(profiles) as object,
  };
}

/** An attack with a roll to hit loses its save, since that save is against something else, such as poison. */
function blowOf({ attack, inFullAttack }: MonsterAttack): object {
  return valuesOf(BlowSchema.entries, {
    ...attack,
    inFullAttack,
    ...(attack.bonus !== null && { dc: null, area: 0 }),
  });
}

/** The figures that follow its own sheet. */
export function monsterOf(person: Person): Monster {
  const { hitPoints, armourClass, initiative, saves, resistances } = person;
  const { temporaryHitPoints = 0, stopsAtZero = false, reductions = {} } = person;
  return {
    hitPoints,
    temporaryHitPoints,
    stopsAtZero,
    armourClass,
    initiative,
    saves,
    resistances,
    reductions,
  };
}

/** A monster's AC as a ship's 2e rating, by which the encounter builder weighs it. */
export function armourRatingOf({ armourClass }: Monster): number {
  return fitted(20 - armourClass, BOUNDS.armourRating);
}

export function creatureOf(actor: Actor.Implementation): Ship {
  const person = host.crew.read(actor);
  const monster = monsterOf(person);
  const attacks = attacksOf(actor)
    .kept.slice(0, SHIP.limits.weapons)
    .map((one) => [foundry.utils.randomID(), one] as const);
  return v.parse(RULESETS.vesselSchema(SHIP), {
    id: actor.uuid,
    name: actor.name.slice(0, LONGEST_NAME),
    ...BUILDS[String(hostAdapter().monsters?.size(actor))],
    armourRating: armourRatingOf(monster),
    creature: true,
    monster,
    hull: bodyOf(monster),
    material: "leather",
    helm: { kind: "nonstandard", rating: paceOf(actor).rating },
    hands: { attack: 0, save: person.saves.reflex, skill: person.skills.spot },
    weapons: Object.fromEntries(attacks.map(([id, one]) => [id, weaponOf(one)])),
    blows: Object.fromEntries(attacks.map(([id, one]) => [id, blowOf(one)])),
  }) as Ship;
}
