import { bearsByPiloting, firingRefusal, markFor, takeAim } from "../../battle/gunnery/aim.ts";
import { loadingOf } from "../../battle/gunnery/guns.ts";
import { loadingProgress, reloadRefusal } from "../../battle/gunnery/loading.ts";
import { isRefusal } from "../../battle/refusal.ts";
import type { Aim, Gun } from "../../battle/ruleset.ts";
import { taskRefusal } from "../../battle/skill-based/piloting.ts";
import { areEnemies, isUnderWay } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { knowsFigures } from "../../battle/viewer.ts";
import { type Arc, ARCS } from "../../rules/arcs.ts";
import { sum } from "../../rules/d20.ts";
import { hasFeat } from "../../rules/feats.ts";
import { oddsOf } from "../../tactics/odds.ts";
import { oddsText } from "../tactics/odds.ts";
import { counted, type Look, type ModifierView, modifierViews, signed } from "../words.ts";
import { blockedBy, firingOrders, type Selection } from "./selection.ts";
import { otherShips } from "./targets.ts";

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
  blocked: string;
  loaded: boolean;
  /** One for each turn of loading: whether it is done. */
  pips: boolean[];
  canReload: boolean;
  canUnload: boolean;
  /** Whether to offer the piloting roll that it needs. */
  canBear: boolean;
  /** With no target chosen, the ships that it could fire at. */
  offers: { id: string; name: string; bonus: string }[];
}

/** Joins a bonus to the formula's own, so that 1d4+2 with +2 reads 1d4+4. */
function withBonus(formula: string, bonus: number): string {
  const [, dice = formula, own = "0"] = /^(.+?)\s*([+-]\d+)$/.exec(formula) ?? [];
  const flat = Number(own) + bonus;
  return flat === 0 ? dice : dice + signed(flat);
}

function figures(
  { say, rules }: Look,
  gun: Gun,
  at: "hull" | "crew",
  { threat, damage, confirms }: Aim,
): string[] {
  const { profile, weapon, crew } = gun;
  const formula = withBonus(at === "hull" ? profile.hull : profile.personnel, sum(damage));
  return [
    say(weapon.burst > 0 ? "Panel.damage.burst" : `Panel.damage.${at}`, { formula, count: weapon.burst }),
    say("Panel.range", { range: profile.range, reach: rules.maximumRange(profile) }),
    threat === null
      ? ""
      : say(`Panel.${confirms ? "threat" : "critical"}.${threat === 20 ? "twenty" : "from"}`, { threat }),
    say("Panel.gunCrew", { present: crew.length, needed: profile.crew }),
    rules.leader(gun)?.ref.name ?? "",
  ].filter(Boolean);
}

function crewWarning({ say, rules }: Look, { crew, profile, weapon }: Gun): string {
  if (crew.length === 0) return "";
  if (!rules.feats) return crew.length < profile.crew ? say("Panel.fewCrew") : "";
  if (crew.length < profile.crew) return counted(say, "Panel.shortCrew", profile.crew - crew.length);
  const untrained = crew.some((one) => !hasFeat(one, "proficiency", weapon.family));
  return crew.length > profile.crew && untrained ? say("Panel.spareCrew") : "";
}

export function weaponView(
  look: Look,
  ship: Ship,
  gun: Gun,
  target: Ship | null,
  selection: Selection,
): WeaponView {
  const { say, rules, battle } = look;
  const { id, weapon } = gun;
  const orders = firingOrders(look, ship, selection);
  const ruling = target ? takeAim(look, ship, gun, target, orders) : firingRefusal(look, ship, gun);
  const at = markFor(gun, orders.at);
  const shot = isRefusal(ruling) ? null : ruling;
  const aim = shot ?? rules.aim({ gun, at, target, hexes: 0 }, battle.options);
  const { loaded } = loadingOf(ship, id);
  const { done, left } = loadingProgress(look, ship, gun);
  const candidates =
    target || ruling ? [] : otherShips(look, ship).filter((other) => other.position && ship.position);
  const offers = candidates.flatMap((other) => {
    const offer = areEnemies(ship, other) && takeAim(look, ship, gun, other, orders);
    return offer && !isRefusal(offer)
      ? { id: other.id, name: other.name, bonus: signed(sum(offer.toHit)) }
      : [];
  });
  return {
    id,
    name: weapon.name,
    img: weapon.img,
    arcs: Object.fromEntries(ARCS.map((arc) => [arc, weapon.arcs.includes(arc)])) as Record<Arc, boolean>,
    arcNames: weapon.arcs.map((arc) => say(`Arc.${arc}`)).join(", "),
    figures: figures(look, gun, at, aim),
    warning: crewWarning(look, gun),
    bonus: signed(sum(aim.toHit)),
    modifiers: modifierViews(say, aim.toHit),
    odds: shot && knowsFigures(look.viewer, shot.target) ? oddsText(say, oddsOf(look, ship, shot)) : "",
    blocked:
      blockedBy(say, ruling) ||
      (target || offers.length > 0 ? "" : say(ship.position ? "Panel.noneInArc" : "Panel.chooseTarget")),
    loaded,
    pips: loaded ? [] : Array.from({ length: done + left }, (_, turn) => turn < done),
    canUnload: loaded && look.viewer.gm && isUnderWay(look.battle),
    canReload: !loaded && !reloadRefusal(look, ship, gun),
    canBear:
      loaded &&
      isUnderWay(battle) &&
      bearsByPiloting(look, ship, target) &&
      !taskRefusal(look, ship, "bear-one"),
    offers,
  };
}
