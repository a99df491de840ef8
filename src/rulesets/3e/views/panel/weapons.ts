import { d20Chance, meanDamage } from "../../../../engine/dice/chances.ts";
import { sum } from "../../../../engine/dice/d20.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { isUnderWay } from "../../../../engine/state/battle.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import type { Arc } from "../../../../engine/state/weapon.ts";
import { knowsFigures } from "../../../../engine/viewer.ts";
import { hitText, oddsText } from "../../../../ui/autopilot.ts";
import { blockedBy, counted, type ModifierView, modifierViews, signed } from "../../../../ui/i18n.ts";
import { backfires } from "../../damage/phlogiston.ts";
import { aimOf, bearsByPiloting, firingRefusal, markFor, takeAim } from "../../gunnery/aim.ts";
import { meanPoints } from "../../gunnery/blows.ts";
import { loadingOf, reachOf, shotsLeft } from "../../gunnery/guns.ts";
import { loadingProgress, reloadRefusal } from "../../gunnery/loading.ts";
import { oddsOf } from "../../gunnery/odds.ts";
import { HIT_POINTS_PER_POINT } from "../../state/constants.ts";
import { canMiss } from "../../state/monster.ts";
import type { Aim, Gun, Shot } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import { arcsView } from "../common/armament.ts";
import type { ShipViewContext } from "../common/context.ts";
import { fireOptions, type ShipSelection } from "../common/selection.ts";
import { otherShips } from "../common/targets.ts";
import { blowFigures } from "./monsters.ts";

export interface WeaponView {
  id: string;
  name: string;
  img: string;
  arcs: Record<Arc, boolean>;
  arcNames: string;
  /** Short phrases, each kept whole on its line. */
  figures: string[];
  warning: string;
  bonus: string;
  modifiers: ModifierView[];
  /** Blank unless the viewer may know the target's defences. */
  odds: string;
  /** The chance to hit alone, which is blank when `odds` is. */
  chance: string;
  typicalDamage: number;
  backfires: boolean;
  blocked: string;
  loaded: boolean;
  /** A creature's own, which is not loaded. */
  natural: boolean;
  /** One for each turn of loading: whether it is done. */
  pips: boolean[];
  canReload: boolean;
  canUnload: boolean;
  /** Whether to offer the piloting roll that it needs. */
  canBear: boolean;
  /** With no target chosen, the ships that it could fire at. */
  offers: { id: string; name: string; bonus: string }[];
}

/** Stands in for the target's own defence, which may be a secret. */
const TYPICAL_DEFENCE = 15;

/** What a shot would do to an ordinary ship, for comparing one shot with another. */
export function typicalDamage({ gun, at, toHit, damage }: Pick<Shot, "gun" | "at"> & Aim): number {
  if (gun.blow)
    return meanPoints(gun, gun.blow) * (canMiss(gun.blow) ? d20Chance(sum(toHit), TYPICAL_DEFENCE) : 1);
  const dealt =
    at === "hull"
      ? meanDamage(gun.profile.hull, sum(damage))
      : meanDamage(gun.profile.personnel) / HIT_POINTS_PER_POINT;
  return d20Chance(sum(toHit), TYPICAL_DEFENCE) * dealt;
}

/** Joins a bonus to the formula's own, so that 1d4+2 with +2 reads 1d4+4. */
function withBonus(formula: string, bonus: number): string {
  const [, dice = formula, own = "0"] = /^(.+?)\s*([+-]\d+)$/.exec(formula) ?? [];
  const flat = Number(own) + bonus;
  return flat === 0 ? dice : dice + signed(flat);
}

function figures(
  { t, rules }: ShipViewContext,
  gun: Gun,
  at: "hull" | "crew",
  { threat, damage, confirms }: Aim,
): string[] {
  const { profile, weapon, crew } = gun;
  const formula = withBonus(at === "hull" ? profile.hull : profile.personnel, sum(damage));
  if (gun.blow) return blowFigures(t, profile, gun.blow);
  return [
    t(weapon.burst > 0 ? "Panel.damage.burst" : `Panel.damage.${at}`, { formula, count: weapon.burst }),
    t("Panel.range", { range: profile.range, reach: reachOf(rules, gun) }),
    threat === null
      ? ""
      : t(`Panel.${confirms ? "threat" : "critical"}.${threat === 20 ? "twenty" : "from"}`, { threat }),
    ...(weapon.family === "natural"
      ? []
      : [
          t("Panel.gunCrew", { present: crew.length, needed: profile.crew }),
          rules.leader(gun)?.ref.name ?? "",
        ]),
  ].filter(Boolean);
}

function crewWarning({ t, rules }: ShipViewContext, { crew, profile, weapon }: Gun): string {
  if (crew.length === 0) return "";
  if (!rules.isTrained) return crew.length < profile.crew ? t("Panel.fewCrew") : "";
  if (crew.length < profile.crew) return counted(t, "Panel.shortCrew", profile.crew - crew.length);
  const untrained = crew.some((one) => !rules.isTrained?.(one, weapon.family));
  return crew.length > profile.crew && untrained ? t("Panel.spareCrew") : "";
}

export function weaponView(
  context: ShipViewContext,
  ship: Ship,
  gun: Gun,
  target: Ship | null,
  selection: ShipSelection,
): WeaponView {
  const { t, rules, battle } = context;
  const { id, weapon } = gun;
  const orders = fireOptions(context, ship, selection);
  const ruling = target ? takeAim(context, ship, gun, target, orders) : firingRefusal(context, ship, gun);
  const at = markFor(gun, orders.at);
  const shot = isRefusal(ruling) ? null : ruling;
  const aim = shot ?? aimOf(context, ship, { gun, at, target, hexes: 0 });
  const natural = weapon.family === "natural";
  const { loaded } = loadingOf(ship, id);
  const shots = shotsLeft(battle, ship, weapon);
  const { done, left } = loadingProgress(context, ship, gun);
  const candidates =
    target || ruling ? [] : otherShips(context, ship).filter((other) => other.position && ship.position);
  const isRolled = !gun.blow || canMiss(gun.blow);
  const bonusOf = ({ toHit }: Aim): string => (isRolled ? signed(sum(toHit)) : "");
  const offers = candidates.flatMap((other) => {
    const offer = areEnemies(ship, other) && takeAim(context, ship, gun, other, orders);
    return offer && !isRefusal(offer) ? { id: other.id, name: other.name, bonus: bonusOf(offer) } : [];
  });
  const wouldBackfire = backfires(battle, weapon);
  const odds =
    shot &&
    isRolled &&
    !wouldBackfire &&
    knowsFigures(context.viewer, shot.target) &&
    oddsOf(context, ship, shot);
  return {
    id,
    name: weapon.name,
    img: weapon.img,
    ...arcsView(t, weapon),
    figures: [
      ...figures(context, gun, at, aim),
      ...(shots === null ? [] : [counted(t, "Hold.shots", shots)]),
    ],
    warning: wouldBackfire ? t("Hazard.wouldBackfire") : crewWarning(context, gun),
    bonus: bonusOf(aim),
    modifiers: modifierViews(t, aim.toHit),
    odds: odds ? oddsText(t, odds) : "",
    chance: odds ? hitText(t, odds) : "",
    typicalDamage: typicalDamage({ ...aim, gun, at }),
    backfires: wouldBackfire,
    blocked:
      blockedBy(t, ruling) ||
      (target || offers.length > 0 ? "" : t(ship.position ? "Panel.noneInArc" : "Panel.chooseTarget")),
    loaded,
    natural,
    pips: loaded ? [] : Array.from({ length: done + left }, (_, turn) => turn < done),
    canUnload: loaded && !natural && context.viewer.gm && isUnderWay(context.battle),
    canReload: !loaded && !reloadRefusal(context, ship, gun),
    canBear:
      loaded &&
      isUnderWay(battle) &&
      bearsByPiloting(context, ship, target) &&
      !!rules.piloting?.bringToBear(context, ship, [id], target),
    offers,
  };
}
