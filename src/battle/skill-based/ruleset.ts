import { TRIALS } from "../../rules/classic/criticals.ts";
import { CRITICAL_TABLE, criticalSaveDC } from "../../rules/skill-based/criticals.ts";
import { maximumRange, rangePenalty } from "../../rules/skill-based/gunnery.ts";
import { HEX_FEET, withinBoardingReach } from "../../rules/skill-based/ships.ts";
import { helmsman } from "../crew/posts.ts";
import type { ShipRules } from "../ruleset.ts";
import { SHIP_RULINGS } from "../ship-rulings.ts";
import { defence, noteAttackers } from "./defence.ts";
import { encounter } from "./encounter.ts";
import { aim } from "./gunnery.ts";
import { outpilots, pilot } from "./piloting.ts";
import { breakOff, dropLostChases, flee, keepPursuing, pursue } from "./pursuit.ts";
import { initiative, openRound } from "./rounds.ts";
import { keepWatch, reveal } from "./sightings.ts";

export const skillBased: ShipRules = {
  vessels: "ships",
  hexFeet: HEX_FEET,
  turnSeconds: 6,
  leavingHexes: 250,
  characterRounds: 1,
  feats: false,
  seamanship: true,
  rulings: { ...SHIP_RULINGS, encounter, reveal, flee, pursue, breakOff, pilot },
  afterRuling(play) {
    noteAttackers(play);
    dropLostChases(play);
    keepWatch(play);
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
