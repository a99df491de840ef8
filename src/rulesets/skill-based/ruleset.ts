import * as v from "valibot";
import { itemise, type Modifier } from "../../engine/dice/d20.ts";
import { canHarm } from "../../engine/dice/formula.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { type Fields, whole } from "../../engine/state/fields.ts";
import { helmsman } from "../3e/crew/posts.ts";
import { gradeOf } from "../3e/crew/stores.ts";
import { BASE_SAVES, CRITICAL_EFFECTS } from "../3e/damage/criticals.ts";
import { PHLOGISTON_OPTIONS } from "../3e/damage/phlogiston.ts";
import { maneuverClassOf, speedOf } from "../3e/helm/handling.ts";
import { SHIP_RULES } from "../3e/ruleset.ts";
import { springAmbush } from "../3e/sighting/sightings.ts";
import { FACING_BONUS, sizeOf } from "../3e/sighting/tables.ts";
import { MANEUVER_CLASSES } from "../3e/state/helms.ts";
import { combatants, isOut } from "../3e/state/lookup.ts";
import {
  type Aim,
  type Assault,
  OFF_MAP_OPTIONS,
  type ShipCommandContext,
  type ShipRules,
  type Shot,
} from "../3e/state/ship-rules.ts";
import { type Armoured, PROFILE_FIELDS, type Ship } from "../3e/state/ship.ts";
import { rollFor } from "../3e/turns/initiative.ts";
import { outpilots, pilot, PILOTING } from "./piloting.ts";
import { breakOff, dropLostChases, flee, keepPursuing, pursue, PURSUIT } from "./pursuit.ts";
import { SKILL_COMBAT_STATE_FIELDS } from "./state.ts";
import {
  AC_PER_SPEED,
  armourBonus,
  CLASS_INITIATIVE,
  criticalSaveDC,
  GRADE_INITIATIVE,
  HEX_FEET,
  maximumRange,
  OUTFLANKING_ATTACKERS,
  rangePenalty,
  sizeModifier,
  SKILL_CRITICALS,
  withinBoardingReach,
} from "./tables.ts";

const PROFILE = {
  ...PROFILE_FIELDS,
  /** The critical against people, or null for none. */
  multiple: v.nullable(whole(BOUNDS.multiple)),
};

declare module "../../engine/state/weapon.ts" {
  interface WeaponProfiles {
    "skill-based": Fields<typeof PROFILE> | null;
  }
}

const COMMANDS = { flee, pursue, breakOff, pilot };

declare module "../../engine/command.ts" {
  interface CommandLists {
    skillBased: typeof COMMANDS;
  }
}

/** The class and the crew's grade modify the roll. Ties go to the better class, then pilot, then speed. */
const initiative: ShipRules["initiative"] = (battle, ship) => {
  const maneuverClass = maneuverClassOf(battle, ship);
  return {
    modifiers: [
      { label: "maneuverClass", value: CLASS_INITIATIVE[maneuverClass] },
      { label: "grade", value: GRADE_INITIATIVE[gradeOf(ship)] },
    ].filter(({ value }) => value !== 0),
    tieBreaks: [
      { label: "maneuverClass", value: 0 - MANEUVER_CLASSES.indexOf(maneuverClass) },
      { label: "pilot", value: helmsman(battle, ship)?.bonuses.pilot ?? BOUNDS.total.min },
      { label: "speed", value: Math.abs(speedOf(battle, ship)) },
    ],
  };
};

/** Rolls initiative again in every round but the first, which goes by the rolls that started the battle. */
function openRound(context: ShipCommandContext): void {
  const fleet = combatants(context.battle);
  for (const { slot } of fleet) {
    slot.ratingBonus = 0;
    if (slot.attackers.length > 0) slot.attackers = [];
  }
  if (context.battle.order.round > 1)
    rollFor(
      context,
      fleet.filter((ship) => !isOut(ship)),
    );
  springAmbush(context);
}

function isMoreAgile(battle: Battle, attacker: Ship, ship: Ship): boolean {
  return maneuverClassOf(battle, attacker) < maneuverClassOf(battle, ship);
}

function isOutflanked(battle: Battle, ship: Ship, attacker: Ship): boolean {
  const earlier = ship.slot?.attackers ?? [];
  const many = new Set([...earlier, attacker.id]).size >= OUTFLANKING_ATTACKERS;
  return many && earlier[0] !== attacker.id && isMoreAgile(battle, attacker, ship);
}

function defenceAtRest(ship: Armoured): Modifier[] {
  const typed = ship.baseArmourClass ?? null;
  return itemise(
    typed === null
      ? { label: "armour", value: armourBonus(ship.armourRating) }
      : { label: "baseArmourClass", value: typed },
    { label: "size", value: typed === null ? sizeModifier(sizeOf(ship)) : 0 },
  );
}

function defence(battle: Battle, ship: Ship, assault?: Assault): Modifier[] {
  const facing = assault ? FACING_BONUS[assault.facing] : 0;
  const inMotion = [
    { label: "speed", value: AC_PER_SPEED * Math.abs(speedOf(battle, ship)) },
    { label: "facing", value: facing },
    { label: "outflanked", value: assault && isOutflanked(battle, ship, assault.ship) ? -facing : 0 },
  ];
  return [...defenceAtRest(ship), ...inMotion.filter(({ value }) => value !== 0)];
}

/** Remembers the more agile ships that have attacked each hull this round, for outflanking. */
function noteAttackers({ battle, events }: ShipCommandContext): void {
  if (!isUnderWay(battle)) return;
  let atHull = !events.some(({ type }) => type === "strike");
  for (const event of events) {
    if (event.type === "shot") atHull = event.marks.length === 0;
    if (event.type === "used") atHull = event.at === "hull";
    if (event.type !== "attack" || !atHull) continue;
    const [attacker, ship] = [battle.ships[event.ship.id], battle.ships[event.target.id]];
    if (
      attacker &&
      ship?.slot &&
      isMoreAgile(battle, attacker, ship) &&
      !ship.slot.attackers.includes(attacker.id)
    ) {
      ship.slot.attackers.push(attacker.id);
    }
  }
}

/** The first at the post shoots, on their own bonus. A hull critical needs no second roll. */
function aim({ gun: { weapon, profile, crew }, at, hexes }: Shot): Aim {
  const [shooter] = crew;
  const multiple = weapon.profiles["skill-based"]?.multiple ?? 1;
  const againstHull = canHarm(profile.hull) ? profile.threat : null;
  const againstCrew = multiple > 1 ? 20 : null;
  return {
    toHit: itemise(
      { label: "gunner", value: (shooter?.baseAttack ?? 0) + (shooter?.bonuses.gunnery ?? 0) },
      { label: "weaponBonus", value: weapon.bonus },
      rangePenalty(profile, hexes),
    ),
    damage: [],
    threat: at === "hull" ? againstHull : againstCrew,
    confirms: at === "crew",
    multiple,
  };
}

export const skillBased: ShipRules = {
  ...SHIP_RULES,
  id: "skill-based",
  weaponProfile: PROFILE,
  combatStateFields: SKILL_COMBAT_STATE_FIELDS,
  battleOptions: { ...OFF_MAP_OPTIONS, ...PHLOGISTON_OPTIONS },
  commands: { ...SHIP_RULES.commands, ...COMMANDS },
  afterCommand(context: ShipCommandContext) {
    noteAttackers(context);
    dropLostChases(context);
    SHIP_RULES.afterCommand(context);
  },
  hexFeet: HEX_FEET,
  turnSeconds: 6,
  scale: 10,
  leavingHexes: 250,
  characterRounds: 1,
  defenceByFacing: true,
  savesByHelmsman: true,

  initiative,
  openRound,
  openTurn({ slot }) {
    slot.turn.borne = [];
    slot.vantage = null;
  },
  closeTurn: keepPursuing,

  guard: "armourClass",
  armourBase: armourBonus(0),
  defenceAtRest,
  defence,
  shipSave(battle, ship, test = "reflex") {
    const atHelm = helmsman(battle, ship);
    return atHelm ? { test, bonus: atHelm.bonuses[test] } : null;
  },
  criticals: { table: SKILL_CRITICALS, effects: CRITICAL_EFFECTS },
  saveAgainst(peril, { helm }, hullDamage) {
    // The text is silent on these two, which no critical causes.
    if (peril === "greek-fire" || peril === "swept") return BASE_SAVES[peril];
    const shock = helm.kind === "nonstandard" ? "fortitude" : "will";
    return { test: peril === "shock" ? shock : "reflex", dc: criticalSaveDC(hullDamage) };
  },
  everyVictimSaves: true,

  profileOf: ({ profiles, stowed }) => (stowed ? null : profiles["skill-based"]),
  maximumRange,
  rangePenalty,
  leader: ({ crew }) => crew[0],
  aim,
  loadingTurns: ({ profile }) => profile.loading,
  shotsPerTurn: () => 1,

  closesIn: outpilots,
  shearThreat: () => 20,
  alongside: (ship, other, hexes) => withinBoardingReach(hexes, ship.beam, other.beam),
  pursuit: PURSUIT,
  piloting: PILOTING,
};
