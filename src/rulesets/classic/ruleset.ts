import { ready } from "../3e/boarding/actions.ts";
import { CRITICAL_TABLE, TRIALS } from "../3e/damage/criticals.ts";
import { SHIP_RULES_BY_COMMAND } from "../3e/ruleset.ts";
import type { ShipRules } from "../3e/ship-rules.ts";
import { aim, carriesGreekFire, leader, leaderHas } from "./gunnery.ts";
import { armourClass, FORTITUDE, loadingTurns, maximumRange, rangePenalty, threatFrom } from "./tables.ts";

export const classic: ShipRules = {
  vessels: "ships",
  hexFeet: 300,
  turnSeconds: 12,
  leavingHexes: 25,
  characterRounds: 2,
  feats: true,
  seamanship: false,
  commands: { ...SHIP_RULES_BY_COMMAND, ready },

  initiative: () => ({ modifiers: [], tieBreaks: [] }),

  guard: "armourRating",
  defence: (_, ship) => [{ label: "armour", value: armourClass(ship.armourRating) }],
  shipSave: (_, ship) => ({ test: "fortitude", bonus: FORTITUDE[ship.material] }),
  criticalTable: CRITICAL_TABLE,
  trial: (peril) => TRIALS[peril],
  everyVictimSaves: false,

  profileOf: ({ profiles }) => profiles.classic,
  maximumRange,
  rangePenalty,
  leader,
  aim,
  loadingTurns: (gun) => loadingTurns(gun.profile, gun.crew.length, leaderHas(gun, "loader")),
  shotsPerTurn: (gun) => (gun.weapon.family === "accelerator" && leaderHas(gun, "loader") ? 2 : 1),

  shearThreat: (target) => threatFrom(20, false, carriesGreekFire(target)),
  alongside: (_ship, _other, hexes) => hexes === 0,
};
