import * as v from "valibot";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { type Fields, whole } from "../../engine/state/fields.ts";
import { helmsman } from "../3e/crew/posts.ts";
import { BASE_SAVES, CRITICAL_EFFECTS } from "../3e/damage/criticals.ts";
import { PHLOGISTON_OPTIONS } from "../3e/damage/phlogiston.ts";
import { SHIP_RULES } from "../3e/ruleset.ts";
import { OFF_MAP_OPTIONS, type ShipCommandContext, type ShipRules } from "../3e/state/ship-rules.ts";
import { PROFILE_FIELDS } from "../3e/state/ship.ts";
import { defence, noteAttackers } from "./defence.ts";
import { aim } from "./gunnery.ts";
import { bringToBear, outpilots, pilot } from "./piloting.ts";
import {
  breakOff,
  dropLostChases,
  flee,
  fleeRefusal,
  keepPursuing,
  pursue,
  pursuitRefusal,
} from "./pursuit.ts";
import { initiative, openRound } from "./rounds.ts";
import {
  criticalSaveDC,
  HEX_FEET,
  maximumRange,
  rangePenalty,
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

export const skillBased: ShipRules = {
  ...SHIP_RULES,
  id: "skill-based",
  weaponProfile: PROFILE,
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
  closeTurn: keepPursuing,

  guard: "armourClass",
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
  flee: (context, ship) => (fleeRefusal(context, ship) ? null : { type: "flee", ship: ship.id }),
  chase: (context, ship, target) =>
    pursuitRefusal(context, ship, target) ? null : { type: "pursue", ship: ship.id, target: target.id },
  breakOff: ({ id }) => ({ type: "breakOff", ship: id }),
  bringToBear,
};
