// A host's damage card, applied to one of our Actors.
import { groupBy, maxBy, sumBy } from "es-toolkit";
import { FORMULA_LIMITS } from "../../../engine/dice/formula.ts";
import { refusal } from "../../../engine/refusal.ts";
import type { DamageType } from "../../../engine/state/person.ts";
import type { TypedDamage } from "../../../rulesets/3e/crew/casualties.ts";
import { harmsHull } from "../../../rulesets/3e/damage/blasts.ts";
import { damageTaken } from "../../../rulesets/3e/damage/effects.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { host } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { sendOrWarn } from "../../referee/send.ts";
import { isCrew, isShip, isVessel, vesselOf } from "../../store/actors.ts";

/** What our rules multiply damage of a type by, for one of our Actors. */
export function factorFor(actor: Actor.Implementation, type: DamageType | null): number {
  if (isShip(actor)) return Number(harmsHull(vesselOf<Ship>(actor), type));
  return (type && isCrew(actor) ? host.crew.read(actor).resistances[type] : undefined) ?? 1;
}

function totalOf(parts: readonly TypedDamage[]): number {
  return Math.trunc(sumBy(parts, ({ total }) => total));
}

/** The parts that harm a hull are one blow, which burns if any of them does. If none does, the card says so. */
function harmShip(ship: Actor.Implementation, parts: readonly TypedDamage[]): Promise<void> {
  const harmful = parts.filter(({ type }) => factorFor(ship, type) > 0);
  const blow = totalOf(harmful) > 0 ? harmful : parts.filter((part) => !harmful.includes(part));
  const main =
    blow.find(({ type, total }) => type === "fire" && total > 0) ?? maxBy(blow, ({ total }) => total);
  return sendOrWarn({
    type: "harm",
    target: ship.uuid,
    name: t("Guest.damage"),
    damage: String(Math.min(totalOf(blow), FORMULA_LIMITS.flat)),
    ...(main?.type && { damageType: main.type }),
  });
}

/** Each type is a blow of its own, since a monster may resist one and not another. */
async function harmMonster(monster: Actor.Implementation, parts: readonly TypedDamage[]): Promise<void> {
  if (totalOf(parts) < 0) return warn(refusal("Monster.byHitPoints", { name: monster.name }));
  for (const alike of Object.values(groupBy(parts, ({ type }) => type ?? "")))
    if (totalOf(alike) > 0) await harmShip(monster, alike);
}

/** A ship takes it as harm from nowhere, at ten hit points to a hull point. A part that is less than 0 is healing. */
export async function takeHostDamage(
  actor: Actor.Implementation,
  parts: readonly TypedDamage[],
  isNonlethal = false,
): Promise<void> {
  if (isNonlethal) return warn(refusal("noNonlethal", { name: actor.name }));
  const damage = totalOf(parts);
  if (isShip(actor) && vesselOf<Ship>(actor).monster) return harmMonster(actor, parts);
  if (isShip(actor) && damage > 0) return harmShip(actor, parts);
  if (isVessel(actor))
    return warn(
      damage === 0 ? null : refusal(damage > 0 ? "damageByPanel" : "healingByPanel", { ship: actor.name }),
    );
  const person = host.crew.read(actor);
  const { value, max } = person.hitPoints;
  const [wounds, healing] = [parts.filter(({ total }) => total > 0), parts.filter(({ total }) => total < 0)];
  const lost = damageTaken(wounds, 1, person) + totalOf(healing);
  await actor.update({ system: { hitPoints: { value: Math.min(max, value - lost) } } });
}
