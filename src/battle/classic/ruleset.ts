import { CRITICAL_TABLE, TRIALS } from "../../rules/classic/criticals.ts";
import { loadingTurns, maximumRange, rangePenalty, threatFrom } from "../../rules/classic/gunnery.ts";
import { armourClass, FORTITUDE } from "../../rules/classic/ships.ts";
import { ready } from "../deck/actions.ts";
import type { ShipRules } from "../ruleset.ts";
import { SHIP_RULINGS } from "../ship-rulings.ts";
import { aim, carriesGreekFire, leader, leaderHas } from "./gunnery.ts";

export const classic: ShipRules = {
  vessels: "ships",
  hexFeet: 300,
  turnSeconds: 12,
  leavingHexes: 25,
  characterRounds: 2,
  feats: true,
  seamanship: false,
  rulings: { ...SHIP_RULINGS, ready },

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
