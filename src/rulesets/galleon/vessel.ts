import { sumBy } from "es-toolkit";
import { refusal } from "../../engine/refusal.ts";
import type { VesselKind } from "../../engine/ruleset.ts";
import { CELLS } from "./cells.ts";
import { GALLEON_COMBAT_STATE_FIELDS } from "./combat-state.ts";
import { assign, galleonPosts, holderOf, postHeld } from "./crew.ts";
import { compartments, isDisabled } from "./modules.ts";
import { GALLEON_MORALE } from "./morale.ts";
import { arrangedModules, planRefusal, planWarnings } from "./plan.ts";
import { ASSEMBLED_GALLEON_FIELDS, type Galleon, GALLEON_FIELDS, MODULE_FIELDS } from "./state.ts";

export const GALLEON: VesselKind<Galleon> = {
  key: "galleons",
  type: "galleon",
  fields: GALLEON_FIELDS,
  assembledFields: ASSEMBLED_GALLEON_FIELDS,
  combatStateFields: GALLEON_COMBAT_STATE_FIELDS,
  components: { key: "modules", type: "module", fields: MODULE_FIELDS },
  lockedInBattle: {
    fields: ["size", "speedRating", "defence", "crew", "hands", "states"],
    refusal: (ship) => refusal("Galleon.refitInBattle", { ship }),
  },
  limits: { inFile: 50, weapons: CELLS.length },
  assemble: (ship, { players }) => ({ ...ship, players: players(), modules: arrangedModules(ship) }),

  fileRefusal: planRefusal,
  warnings: planWarnings,
  isLost: isDisabled,
  isPlayed: ({ players }) => players.length > 0,
  commanders: (battle, ship) => [holderOf(battle, ship, "helm") ?? []].flat().map(({ id }) => id),
  morale: GALLEON_MORALE,
  status: (_, ship) => ({
    lost: isDisabled(ship),
    strength: sumBy(compartments(ship), ({ value }) => value),
    casualties: 0,
  }),

  postIds: galleonPosts,
  postOf: postHeld,
  seat: assign,
  // Its hands work any post that nobody holds.
  handOver(ship, leaving) {
    for (const id of leaving) assign(ship, id, null);
  },
};
