// What the panel and the action bar show of a monster's attacks.
import { isRefusal } from "../../../../engine/refusal.ts";
import type { BarOffer } from "../../../../ui/action-bar.ts";
import { counted, type Translate } from "../../../../ui/i18n.ts";
import { WITHIN_HEX } from "../../gunnery/bearing.ts";
import { gunsThatBear } from "../../gunnery/fire.ts";
import type { MonsterBlow } from "../../state/monster.ts";
import type { Gun } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";

/** What a monster's attack does, in short phrases. Its dice come first. */
export function blowFigures(
  t: Translate,
  { personnel, loading, range }: Pick<Gun["profile"], "personnel" | "loading"> & { range?: number },
  { count, damageType, dc, save, onSave, area, shape, inFullAttack }: MonsterBlow,
): string[] {
  const dice = [count > 1 && `${count} ×`, personnel, damageType && t(`DamageType.${damageType}`)];
  return [
    dice.filter(Boolean).join(" "),
    area > 0 && t(`Monster.Area.${shape}`, { feet: area }),
    dc !== null && t(`Monster.Save.${onSave}`, { dc, save: t(`Test.${save}`) }),
    range !== undefined && counted(t, "Monster.reach", range),
    loading > 0 && t("Monster.recharge", { turns: loading + 1 }),
    inFullAttack && t("Monster.inFullAttack"),
  ].filter((phrase) => phrase !== false);
}

/** A monster's full attack, turned on the people on an enemy's deck. Null if it cannot make one. */
export function atCrewOffer(
  context: ShipViewContext,
  ship: Ship,
  target: string,
  worth: number,
): BarOffer | null {
  const prey = ship.monster && ship.position && context.battle.ships[target];
  const guns = prey ? gunsThatBear(context, ship, prey, { at: "crew", declared: WITHIN_HEX }) : [];
  const names = isRefusal(guns) ? [] : guns.flatMap(({ blow, weapon }) => (blow?.area ? [] : weapon.name));
  if (names.length === 0) return null;
  const data = { order: "volley", target, at: "crew" };
  return { data, icon: "people-group", label: context.t("Monster.atCrew"), detail: names.join(", "), worth };
}
