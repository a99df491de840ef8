import type { VesselKind } from "../../engine/ruleset.ts";
import { commandersOf } from "./crew/command.ts";
import { emptyPost, partyIds, postHeldBy, postIds } from "./crew/posts.ts";
import { releaseStandIn, replaceWithHand, seat, standInFor, unseat } from "./crew/seating.ts";
import { CARGO_FIELDS } from "./state/campaign.ts";
import { SHIP_COMBAT_STATE_FIELDS } from "./state/combat-state.ts";
import { standInsOf } from "./state/deck-map.ts";
import { capabilityRefusal, isKept, isWrecked } from "./state/lookup.ts";
import { bodyOf } from "./state/monster.ts";
import type { ShipRules } from "./state/ship-rules.ts";
import { ASSEMBLED_SHIP_FIELDS, type Ship, SHIP_FIELDS } from "./state/ship.ts";
import { SHIP_MORALE, shipStatus } from "./turns/morale.ts";

export const SHIP: VesselKind<Ship, ShipRules> = {
  key: "ships",
  type: "ship",
  fields: SHIP_FIELDS,
  assembledFields: ASSEMBLED_SHIP_FIELDS,
  combatStateFields: SHIP_COMBAT_STATE_FIELDS,
  components: { key: "cargo", type: "cargo", fields: CARGO_FIELDS },
  bar: "hull",
  // A ship made from nothing can sail at once.
  blank: {
    posts: { helm: { ...emptyPost(), hands: 1 }, deck: { ...emptyPost(), hands: 9 } },
    crew: { min: 2, max: 10 },
  },
  cardFields: ["disposal", "prizeOf"],
  limits: { inFile: 500, weapons: 200 },
  assemble: (ship, { position, played }) => ({
    ...ship,
    position,
    played,
    ...(ship.monster && { hull: bodyOf(ship.monster) }),
  }),

  isLost: isWrecked,
  status: shipStatus,
  isPlayed: ({ played }) => played,
  commanders: commandersOf,
  standIns: ({ slot }) => standInsOf(slot?.deckMap),
  isPrize: ({ prizeOf, disposal }) => !!prizeOf || disposal === "kept",
  isKept,
  commandDueAt: ({ id, conditions }, worldTime) =>
    Object.values(conditions).some(({ until }) => until !== null && until <= worldTime)
      ? { type: "passTime", ship: id }
      : null,
  morale: SHIP_MORALE,
  surrenderRefusal: (ship) => capabilityRefusal(ship, "surrender"),
  stop(ship) {
    ship.speed = 0;
    if (ship.slot?.unseenBy.length) ship.slot.unseenBy = [];
  },

  postIds: (ship) => [...postIds(ship), ...partyIds(ship)],
  postOf: postHeldBy,
  seat: (ship, personId, postId, rules) =>
    postId === null ? unseat(ship, personId, rules) : seat(ship, personId, postId, rules),
  handOver(ship, leaving, missing, rules) {
    for (const id of leaving) replaceWithHand(ship, id, rules);
    standInFor(ship, missing, rules);
  },
  releaseStandIn,
  lacksStandIn: ({ posts }) => posts.helm?.hands === 0,
};
