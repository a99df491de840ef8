import { helmsman } from "../3e/crew/posts.ts";
import { TRIALS } from "../3e/damage/criticals.ts";
import { SHIP_RULES_BY_COMMAND } from "../3e/ruleset.ts";
import type { ShipRules } from "../3e/ship-rules.ts";
import { defence, noteAttackers } from "./defence.ts";
import { encounter } from "./encounter.ts";
import { aim } from "./gunnery.ts";
import { outpilots, pilot } from "./piloting.ts";
import { breakOff, dropLostChases, flee, keepPursuing, pursue } from "./pursuit.ts";
import { initiative, openRound } from "./rounds.ts";
import { keepWatch, reveal } from "./sightings.ts";
import {
  CRITICAL_TABLE,
  criticalSaveDC,
  HEX_FEET,
  maximumRange,
  rangePenalty,
  withinBoardingReach,
} from "./tables.ts";

export const skillBased: ShipRules = {
  vessels: "ships",
  hexFeet: HEX_FEET,
  turnSeconds: 6,
  leavingHexes: 250,
  characterRounds: 1,
  feats: false,
  seamanship: true,
  commands: { ...SHIP_RULES_BY_COMMAND, encounter, reveal, flee, pursue, breakOff, pilot },
  afterRuling(context) {
    noteAttackers(context);
    dropLostChases(context);
    keepWatch(context);
  },

  initiative,
  openRound,
  closeTurn: keepPursuing,

  guard: "armourClass",
  defence,
  shipSave(battle, ship, test = "reflex") {
    const atHelm = helmsman(battle, ship);
    return atHelm ? { test, bonus: atHelm.bonuses[test] } : null;
  },
  criticalTable: CRITICAL_TABLE,
  trial(peril, { helm }, hullDamage) {
    // The text is silent on these two, which no critical causes.
    if (peril === "greek-fire" || peril === "swept") return TRIALS[peril];
    const shock = helm.kind === "nonstandard" ? "fortitude" : "will";
    return { test: peril === "shock" ? shock : "reflex", dc: criticalSaveDC(hullDamage) };
  },
  everyVictimSaves: true,

  profileOf: ({ profiles }) => profiles["skill-based"],
  maximumRange,
  rangePenalty,
  leader: ({ crew }) => crew[0],
  aim,
  loadingTurns: ({ profile }) => profile.loading,
  shotsPerTurn: () => 1,

  closesIn: outpilots,
  shearThreat: () => 20,
  alongside: (ship, other, hexes) => withinBoardingReach(hexes, ship.beam, other.beam),
};
