// What the autopilot has named people do with their own attacks and spells, and with each other's weapons.
import { maxBy, sumBy } from "es-toolkit";
import type { Commands } from "../../../engine/autopilot.ts";
import type { Command, CommandOf } from "../../../engine/command.ts";
import { meanDamage } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { isUp, type PersonalAttack } from "../../../engine/state/person.ts";
import { areEnemies, namedCrewOf } from "../../../engine/state/vessel.ts";
import { WITHIN_HEX_FEET } from "../boarding/reach.ts";
import { gunDelayedBy } from "../crew-actions/idle.ts";
import { officerNamed } from "../crew-actions/officers.ts";
import { fighterAt } from "../crew/fighters.ts";
import { isAmmunition } from "../crew/slots.ts";
import { spellBackfires } from "../damage/phlogiston.ts";
import type { AimedShot } from "../gunnery/aim.ts";
import { bearingBetween, type ManualBearing } from "../gunnery/bearing.ts";
import { loadingOf } from "../gunnery/guns.ts";
import { aimAnotherGun } from "../heroes/guns.ts";
import { fillsArea } from "../heroes/marks.ts";
import { typicalWorth } from "../heroes/odds.ts";
import { planUse, type Use, type UseOrder } from "../heroes/plan.ts";
import { furthestRange, type Hero, hexesOfRange, isHero } from "../heroes/reach.ts";
import { hurtAboard } from "../heroes/support.ts";
import { isOut } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { ASSUMED_HEXES, hexesBetween } from "./enemy-estimate.ts";
import type { Plan } from "./plan.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

/** In hull points, as are the other worths here. What a slot or a daily use must gain before it is spent. */
const PRICE_OF_SLOT = 0.4;
/** What an action must gain to be taken before a crew action, or to delay the loading of a weapon. */
const WORTH_A_POST = 0.5;
/** What healing gains for someone who is down, for someone below half, and for each hand that it brings back. */
const HEALING = { down: 2, bloodied: 0.6, hand: 0.3 };
/** What each +1 on a ship's attacks adds to a hull point that its weapons would deal. */
const AID_PER_POINT = 0.1;

export type Aim = Pick<UseOrder, "target" | "at" | "person" | "distance">;

export interface Wishes {
  /** What the attacks may be aimed at. */
  aims: Aim[];
  /** No area may be used on this ship, which is wanted whole. */
  spared?: Ship | undefined;
  /** The hull points that the ship's loaded weapons should deal in this turn. */
  broadside?: number;
  least?: number;
}

function healingWorth({ battle }: ShipContext, { hero, attack, damage }: Use): number {
  const { crew, hands } = hero.home;
  const [worst] = hurtAboard(battle, hero.home, hero.aboard);
  if (!worst)
    return (
      HEALING.hand * Math.min(crew.lost, attack.marks * Math.floor(meanDamage(damage) / hands.hitPoints))
    );
  const { value, max } = worst.hitPoints;
  return value <= 0 ? HEALING.down : value < max / 2 ? HEALING.bloodied : 0;
}

function worthOf(context: ShipContext, use: Use, { spared, broadside = 0 }: Wishes): number {
  const { hero, attack, marks, price } = use;
  const cost = price.slot !== null || (price.uses > 0 && !isAmmunition(attack)) ? PRICE_OF_SLOT : 0;
  if (attack.kind === "healing") return healingWorth(context, use) - cost;
  if (attack.kind === "aid") return AID_PER_POINT * (attack.bonus ?? 0) * broadside * (cost ? 2 : 1) - cost;
  const harmsShip = marks.at === "hull" || fillsArea(attack);
  const isWanted = [spared?.id, hero.aboard.id].includes(marks.deck.id) || !areEnemies(hero.home, marks.deck);
  return harmsShip && isWanted ? 0 : typicalWorth(context, use) - cost;
}

/** A quick test that saves ruling on what is plainly out of reach. A teleport and help are left to people. */
function aimsFor(context: ShipContext, hero: Hero, attack: PersonalAttack, aims: Aim[]): Aim[] {
  const { ships } = context.battle;
  if (attack.kind === "healing" || attack.kind === "aid") return [{}];
  if (attack.kind !== "attack" || spellBackfires(context.battle, attack)) return [];
  const reach = hexesOfRange(context, hero.person, furthestRange(attack));
  return aims.filter(
    ({ target = "", person }) => person || hexesBetween(hero.aboard, ships[target] ?? hero.aboard) <= reach,
  );
}

/** The best that someone could do with their own attacks and spells, if anything is worth doing. */
export function bestUse(context: ShipContext, hero: Hero, wishes: Wishes): Command | undefined {
  const options = Object.entries(hero.person.attacks).flatMap(([id, attack]) =>
    aimsFor(context, hero, attack, wishes.aims).flatMap((aim) => {
      const command = { type: "use", ship: hero.ship, who: hero.who, attack: id, ...aim } as const;
      const use = planUse(context, command);
      return isRefusal(use) ? [] : { command, worth: worthOf(context, use, wishes) };
    }),
  );
  const best = maxBy(options, ({ worth }) => worth);
  return best && best.worth > (wishes.least ?? 0) ? best.command : undefined;
}

/**
 * Each of a ship's named people acts, but for the helmsman, who would have to leave the helm. It is asked twice in a
 * turn: with the `battery` before the ship moves, for what is worth more than a crew action, and afterwards for anything.
 */
export function* heroesAct(
  context: ShipContext,
  ship: Ship,
  { aim, targets }: Plan,
  { battery, declared }: { battery?: readonly ValuedWeapon[]; declared?: ManualBearing | undefined },
): Commands {
  const { battle, rules } = context;
  const [target] = targets;
  if (!battle.options.heroes || !target) return;
  const hexes = bearingBetween(rules, ship, target)?.hexes ?? declared?.hexes ?? ASSUMED_HEXES;
  const distance = ship.position ? undefined : hexes * rules.hexFeet || WITHIN_HEX_FEET;
  const broadside = sumBy(battery ?? [], ({ loaded, worth }) => (loaded ? worth(hexes) : 0));
  for (const who of namedCrewOf(ship)) {
    const hero = fighterAt(battle, { ship: ship.id, who });
    if (!hero || !isHero(hero) || hero.post === "helm" || isOut(ship)) continue;
    const aims = targets.filter((one) => !isOut(one)).map(({ id }) => ({ target: id, distance }));
    const isNeeded =
      hero.post in ship.weapons && (loadingOf(ship, hero.post).loaded || gunDelayedBy(context, ship, who));
    const least = isNeeded ? 2 * WORTH_A_POST : battery ? WORTH_A_POST : 0;
    const command = bestUse(context, hero, {
      aims,
      broadside,
      least,
      spared: aim === "board" ? target : undefined,
    });
    if (command) yield command;
  }
}

/** The order to fire, with a free gunner to lead the weapon if one would aim it better. */
export function withBestLeader(
  context: ShipContext,
  ship: Ship,
  shot: AimedShot,
  order: CommandOf<"fire">,
): Command {
  const { battle } = context;
  const who = (battle.options.heroes ? namedCrewOf(ship) : []).find((id) => {
    const person = battle.people[id];
    const officer = person && isUp(person) && officerNamed(battle, ship, id);
    if (!officer || isRefusal(officer)) return false;
    const led = aimAnotherGun(context, ship, officer, shot.gun, shot.target, order);
    return !isRefusal(led) && sum(led.toHit) > sum(shot.toHit);
  });
  const { person: _, ...firing } = order;
  return who === undefined ? order : { ...firing, type: "leadGun", who };
}
