import { CRITICAL_TABLE, SAVE_DC } from "../../rules/classic/criticals.ts";
import { loadingTurns, maximumRange, rangePenalty, threatFrom } from "../../rules/classic/gunnery.ts";
import { armourClass, CRASH_DC, FORTITUDE } from "../../rules/classic/ships.ts";
import type { Ruleset } from "../ruleset.ts";
import { aim, carriesGreekFire, leader, leaderHas } from "./gunnery.ts";

export const classic: Ruleset = {
  hexFeet: 300,
  turnSeconds: 12,
  leavingHexes: 25,
  criticalTable: CRITICAL_TABLE,
  defence: (ship) => armourClass(ship.armourRating),
  shipSave: (ship) => ({ label: "fortitude", value: FORTITUDE[ship.material] }),
  saveDC: (peril) => SAVE_DC[peril],
  crashDC: (maneuverClass) => CRASH_DC[maneuverClass],
  maximumRange,
  rangePenalty,
  leader,
  aim,
  shearThreat: (target) => threatFrom(20, false, carriesGreekFire(target)),
  loadingTurns: (gun) => loadingTurns(gun.profile, gun.crew.length, leaderHas(gun, "loader")),
  shotsPerTurn: (gun) => (gun.weapon.family === "accelerator" && leaderHas(gun, "loader") ? 2 : 1),
};
