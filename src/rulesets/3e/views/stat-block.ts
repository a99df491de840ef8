// A ship or a creature as it is when whole, in the figures of one ruleset.
import { findKey } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import { counted, grouped, joined, signed, sumText, type Translate } from "../../../ui/i18n.ts";
import { type Stat, type StatBlock, statsOf, type WeaponRow, weaponRows } from "../../../ui/stat-block.ts";
import { crewNeeded, holdOf, loadOf } from "../campaign/limits.ts";
import { priceOf } from "../campaign/prices.ts";
import { reachOf } from "../gunnery/guns.ts";
import { helmRating, MANEUVER_CLASSES } from "../state/helms.ts";
import { canMiss } from "../state/monster.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { gp } from "./campaign/amounts.ts";
import { arcsView, volleyOf } from "./common/armament.ts";
import { armourOf, armourParts, armourText } from "./common/armour.ts";
import { blowFigures } from "./panel/monsters.ts";

function weaponRow(
  t: Translate,
  rules: ShipRules,
  ship: Ship,
  weapon: Weapon,
): Omit<WeaponRow, "name" | "img"> | null {
  const profile = rules.profileOf(weapon);
  if (!profile) return null;
  const blow = ship.blows[findKey(ship.weapons, (one) => one === weapon) ?? ""];
  const { hull, personnel, range, loading, crew } = profile;
  const attack = Number(valueAt(profile, ["attack"]) ?? 0) + weapon.bonus;
  const toHit = t("StatBlock.toHit", { bonus: signed(attack) });
  const most = reachOf(rules, { weapon, profile });
  const reach = {
    ...arcsView(t, weapon),
    range: counted(t, "StatBlock.hexes", range),
    reach: most > range ? t("StatBlock.upTo", { most }) : "",
  };
  if (blow) {
    const [damage = "", ...others] = blowFigures(t, { personnel, loading }, blow);
    return { ...reach, damage, note: joined([canMiss(blow) && toHit, ...others]) };
  }
  const isWorked = weapon.family !== "natural";
  return {
    ...reach,
    damage: hull === "0" ? "–" : hull,
    note: joined([
      attack !== 0 && toHit,
      t("StatBlock.toPeople", { damage: personnel }),
      isWorked && t("StatBlock.workedBy", { crew }),
      isWorked && loading > 0 && counted(t, "StatBlock.loading", loading),
    ]),
  };
}

/** The figures that a creature lacks. */
function buildStats(t: Translate, rules: ShipRules, ship: Ship): Stat[] {
  const { min, max } = ship.crew;
  const cargo = Math.max(0, holdOf(ship) - loadOf(ship).weapons);
  const price = priceOf(ship, Object.values(ship.weapons));
  return statsOf(t, {
    crew: {
      text: max > min ? `${min}–${max}` : min,
      note: t("StatBlock.manned", { count: crewNeeded(rules, ship) }),
    },
    cargo: {
      text: counted(t, "StatBlock.tons", cargo),
      note: t("StatBlock.inHold", { tons: holdOf(ship) }),
      merit: cargo,
    },
    price: { text: gp(t, price), note: t("StatBlock.fitted"), merit: -price },
  });
}

export function shipStatBlock(t: Translate, rules: ShipRules, ship: Ship): StatBlock {
  const { creature, monster, tons, hull, helm, hands, maneuverClass, keel, beam, material, ram } = ship;
  const weapons = Object.values(ship.weapons);
  const rating = creature
    ? helm.rating
    : helmRating({ ...helm, hours: 0, strain: 0 }, tons, hands.helmsmanLevel);
  const [armour, parts, volley] = [armourOf(rules, ship), armourParts(rules, ship), volleyOf(rules, ship)];
  const level = helm.kind !== "nonstandard" && t("StatBlock.helmsman", { level: hands.helmsmanLevel });
  const fighting = statsOf(t, {
    hull: {
      ...(creature && { label: t("StatBlock.body") }),
      text: hull.max,
      note: monster ? t("StatBlock.hitPoints", { count: monster.hitPoints.max }) : t(`Material.${material}`),
      merit: hull.max,
    },
    armour: {
      text: armourText(t, rules, ship),
      note: rules.defenceByFacing && !monster ? t("StatBlock.atRest", { parts: sumText(t, parts) }) : "",
      merit: armour,
    },
    speed: {
      text: t("StatBlock.rating", { rating }),
      note: creature ? "" : joined([t(`HelmKind.${helm.kind}`), level]),
      merit: rating,
    },
    handling: {
      text: t("StatBlock.class", { maneuverClass }),
      note: ram === "none" ? "" : t(`Ram.${ram}`),
      merit: -MANEUVER_CLASSES.indexOf(maneuverClass),
    },
    volley: {
      text: grouped(t, volley),
      note: t("StatBlock.everyHit"),
      merit: volley,
    },
    size: { text: counted(t, "StatBlock.tons", tons), note: t("StatBlock.feet", { keel, beam }) },
  });
  return {
    stats: [...fighting, ...(creature ? [] : buildStats(t, rules, ship))],
    weapons: weaponRows(t, weapons, (weapon) => weaponRow(t, rules, ship, weapon)),
  };
}
