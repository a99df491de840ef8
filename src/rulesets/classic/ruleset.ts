import { BOUNDS } from "../../engine/state/bounds.ts";
import { type Fields, flag, whole } from "../../engine/state/fields.ts";
import { ready } from "../3e/boarding/actions.ts";
import { BASE_CRITICALS, BASE_SAVES, CRITICAL_EFFECTS } from "../3e/damage/criticals.ts";
import { SHIP_RULES } from "../3e/ruleset.ts";
import { SHIP_OPTIONS, type ShipRules } from "../3e/state/ship-rules.ts";
import { PROFILE_FIELDS } from "../3e/state/ship.ts";
import { hasFeat, rammingFocus } from "./feats.ts";
import { aim, carriesGreekFire, leader, leaderHas } from "./gunnery.ts";
import { armourClass, FORTITUDE, loadingTurns, maximumRange, rangePenalty, threatFrom } from "./tables.ts";

const PROFILE = { attack: whole(BOUNDS.bonus), ...PROFILE_FIELDS };
const OPTIONS = { shortCrewPenalty: flag(), specializationHarmsHull: flag(true) };

declare module "../../engine/state/weapon.ts" {
  interface WeaponProfiles {
    classic: Fields<typeof PROFILE> | null;
  }
}

declare module "../../engine/state/battle.ts" {
  interface Options extends Fields<typeof OPTIONS> {}
}

declare module "../../engine/command.ts" {
  interface CommandLists {
    classic: { ready: typeof ready };
  }
}

export const classic: ShipRules = {
  ...SHIP_RULES,
  id: "classic",
  weaponProfile: PROFILE,
  worldOptions: { ...SHIP_OPTIONS, ...OPTIONS },
  commands: { ...SHIP_RULES.commands, ready },
  hexFeet: 300,
  turnSeconds: 12,
  scale: 1,
  leavingHexes: 25,
  characterRounds: 2,
  modifiers: rammingFocus,
  defenceByFacing: false,
  savesByHelmsman: false,

  initiative: () => ({ modifiers: [], tieBreaks: [] }),

  guard: "armourRating",
  armourBase: armourClass(0),
  defence: (_, ship) => [{ label: "armour", value: armourClass(ship.armourRating) }],
  shipSave: (_, ship) => ({ test: "fortitude", bonus: FORTITUDE[ship.material] }),
  criticals: { table: BASE_CRITICALS, effects: CRITICAL_EFFECTS },
  saveAgainst: (peril) => BASE_SAVES[peril],
  everyVictimSaves: false,

  profileOf: ({ profiles, stowed }) => (stowed ? null : profiles.classic),
  maximumRange,
  rangePenalty,
  isTrained: (holder, family) => hasFeat(holder, "proficiency", family),
  leader,
  aim,
  loadingTurns: (gun) => loadingTurns(gun.profile, gun.crew.length, leaderHas(gun, "loader")),
  shotsPerTurn: (gun) => (gun.weapon.family === "accelerator" && leaderHas(gun, "loader") ? 2 : 1),

  ramTons: ({ tons }, helmsman) => tons + (hasFeat(helmsman, "ramming-specialization") ? 10 : 0),
  shearThreat: (target) => threatFrom(20, false, carriesGreekFire(target)),
  alongside: (_ship, _other, hexes) => hexes === 0,
};
