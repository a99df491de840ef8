// A host's damage card, applied to one of our Actors.
import { FORMULA_LIMITS } from "../../../engine/dice/formula.ts";
import { refusal } from "../../../engine/refusal.ts";
import { host } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { sendOrWarn } from "../../referee/send.ts";
import { isShip, isVessel } from "../../store/actors.ts";

/** A ship takes it as harm from nowhere, at ten hit points to a hull point. Less than 0 is healing. */
export async function takeHostDamage(
  actor: Actor.Implementation,
  amount: number,
  isNonlethal = false,
): Promise<void> {
  if (isNonlethal) return warn(refusal("noNonlethal", { name: actor.name }));
  const damage = Math.min(Math.trunc(amount), FORMULA_LIMITS.flat);
  if (isShip(actor) && damage > 0)
    return sendOrWarn({ type: "harm", target: actor.uuid, name: t("Guest.damage"), damage: String(damage) });
  if (isVessel(actor))
    return warn(
      damage === 0 ? null : refusal(damage > 0 ? "damageByPanel" : "healingByPanel", { ship: actor.name }),
    );
  const { value, max } = host.crew.read(actor).hitPoints;
  await actor.update({ system: { hitPoints: { value: Math.min(max, value - damage) } } });
}
