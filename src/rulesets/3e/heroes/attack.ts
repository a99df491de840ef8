// The dice of a person's own attack. Those that their game system has rolled take the place of ours.
import { sumBy } from "es-toolkit";
import { record } from "../../../engine/context.ts";
import { type Modifier, succeeds, sum } from "../../../engine/dice/d20.ts";
import { vesselRef } from "../../../engine/events.ts";
import { publicName } from "../../../engine/viewer.ts";
import type { TypedDamage } from "../crew/casualties.ts";
import { blastShip, damageTypeOf, woundWithSave } from "../damage/blasts.ts";
import { facingShown } from "../gunnery/bearing.ts";
import {
  type AttackRoll,
  type Defence,
  hullDefence,
  personalDefence,
  rollAttack,
  rollDamage,
} from "../rolls/attacks.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import type { Crewman, ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { drawVictims, fillsArea, HELMSMAN_PENALTY, spreads, type Victim } from "./marks.ts";
import type { HostRoll, Use } from "./plan.ts";

/** Whether a victim is the helmsman, under cover from an attack across the void. */
function isCovered({ reach }: Use, victim: Crewman | null): boolean {
  return victim?.ref.post === "helm" && !reach.close;
}

/** The modifiers of the attack with this index in the action. With no victim it is against the hull. */
export function toHit(
  context: ShipContext,
  use: Use,
  victim: Crewman | null,
  index: number,
  given?: HostRoll["attack"],
): Modifier[] {
  const { hero, attack, reach, situational } = use;
  const bonus = given
    ? given.total - given.face
    : (attack.bonus ?? 0) - attack.falloff * Math.floor(index / attack.marks);
  const base = [{ label: "attackBonus", value: bonus }, ...reach.penalties];
  if (isCovered(use, victim)) base.push({ label: "helmsmanCovered", value: HELMSMAN_PENALTY });
  return modifiersFor(context, hero.aboard, {
    kind: "strike",
    base,
    by: hero.crew[0],
    line: reach.line,
    situational,
  });
}

export function defenceOf(
  context: ShipContext,
  { hero, marks, reach }: Use,
  victim: Crewman | null,
): Defence {
  if (victim) return personalDefence(context, marks.deck, victim.armourClass, reach.line);
  const facing = facingShown(context.rules, hero.aboard, marks.deck) ?? "beam";
  return hullDefence(context, marks.deck, { ship: hero.aboard, facing, line: reach.line });
}

/** The DC against one victim. An attack that has a roll pays for the helmsman's cover there. */
export function dcAgainst(use: Use, victim: Crewman | null): number | null {
  const { dc, bonus } = use.attack;
  return dc !== null && bonus === null && isCovered(use, victim) ? dc + HELMSMAN_PENALTY : dc;
}

/** Sets a host's roll against our defence, with our modifiers on top of its own. */
function recordHostAttack(
  context: ShipCommandContext,
  use: Use,
  target: Ship,
  terms: Defence & { modifiers: Modifier[] },
  given: HostRoll,
): AttackRoll {
  const { face = 1, total = 1 } = given.attack ?? {};
  const roll = { face, total: face + sum(terms.modifiers) };
  const hit = succeeds(roll, terms.defence) || (given.critical ?? false);
  const second = hit ? given.confirmation : undefined;
  const confirmation = second ? { face: second.face, total: second.total + roll.total - total } : null;
  const critical = confirmation ? succeeds(confirmation, terms.defence) : (given.critical ?? false);
  const attack = { ...terms, target: vesselRef(target), roll, hit, confirmation, critical };
  record(context, "attack", use.hero.home, attack);
  return attack;
}

/** Rolls the damage or the healing, or takes the host's. A critical doubles ours. */
export function damageOf(
  context: ShipCommandContext,
  use: Use,
  target: Ship,
  given?: HostRoll,
  critical = false,
): TypedDamage[] {
  const unit = use.attack.kind === "healing" ? "healing" : "hitPoints";
  if (!given) {
    const total = rollDamage(context, target, {
      unit,
      formula: use.damage,
      times: critical ? 2 : 1,
      by: use.hero.home,
    });
    return [{ type: damageTypeOf(use.attack), total }];
  }
  const parts = [...given.damage, ...((critical && given.criticalDamage) || [])].map(({ type, total }) => ({
    type,
    total: Math.max(0, total),
  }));
  record(context, "damage", target, {
    unit,
    rolls: [],
    modifiers: [],
    total: sumBy(parts, ({ total }) => total),
  });
  return parts;
}

/** Makes one attack, and gives its damage, or nothing if it misses. */
function attackOnce(
  context: ShipCommandContext,
  use: Use,
  victim: Victim | null,
  index: number,
  given?: HostRoll,
): TypedDamage[] {
  const [target, crewman] = [victim?.home ?? use.marks.deck, victim?.crewman ?? null];
  if (use.attack.bonus === null) return damageOf(context, use, target, given);
  const terms = {
    ...defenceOf(context, use, crewman),
    modifiers: toHit(context, use, crewman, index, given?.attack),
  };
  const { hit, critical } = given
    ? recordHostAttack(context, use, target, terms, given)
    : rollAttack(context, use.hero.home, target, { ...terms, threat: victim && 20, confirms: true });
  return hit ? damageOf(context, use, target, given, critical) : [];
}

function woundAll(
  context: ShipCommandContext,
  use: Use,
  victims: readonly Victim[],
  damage: TypedDamage[],
): void {
  for (const home of new Set(victims.map((victim) => victim.home))) {
    const caught = victims.filter((victim) => victim.home === home);
    const blows = caught.map(({ crewman }) => ({ victim: crewman, damage }));
    woundWithSave(context, home, blows, { ...use.attack, dc: dcAgainst(use, caught[0]?.crewman ?? null) });
  }
}

function strikeHull(context: ShipCommandContext, { hero, attack, marks }: Use, damage: TypedDamage[]): void {
  const { dc, save, onSave, fire } = attack;
  blastShip(context, marks.deck, {
    name: publicName(hero.home, attack.name),
    damage,
    dc,
    save,
    onSave,
    fire,
  });
}

/** The hits of one action on a hull add up. Attacks on people go on to the next when one falls. */
export function makeAttacks(context: ShipCommandContext, use: Use, rolled?: readonly HostRoll[]): void {
  const { hero, attack, marks } = use;
  const victims = (): Victim[] => drawVictims(context.battle, hero, attack, marks, context.dice);
  if (spreads(attack)) {
    const damage = damageOf(context, use, marks.deck, rolled?.[0]);
    if (marks.at !== "hull" || fillsArea(attack)) woundAll(context, use, victims(), damage);
    if (marks.at === "hull" || fillsArea(attack)) strikeHull(context, use, damage);
    return;
  }
  const onHull: TypedDamage[] = [];
  // A host may roll a full attack, of which an attack of opportunity is only the first.
  const count = use.cost === "opportunity" ? use.count : (rolled?.length ?? use.count);
  for (let index = 0; index < count; index++) {
    const [victim = null] = marks.at === "hull" ? [] : victims();
    if (!victim && marks.at !== "hull") return;
    const damage = attackOnce(context, use, victim, index, rolled?.[index]);
    if (!victim) onHull.push(...damage);
    else if (damage.length > 0) woundAll(context, use, [victim], damage);
  }
  if (onHull.length > 0) strikeHull(context, use, onHull);
}
