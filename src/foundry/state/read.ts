import { RULESETS } from "../../battle/rulesets.ts";
import { type Battle, NOT_STARTED, type Order } from "../../battle/state/battle.ts";
import type { RulesetId } from "../../battle/state/kinds.ts";
import type { Ship } from "../../battle/state/ship.ts";
import type { Viewer } from "../../battle/viewer.ts";
import { options, setting } from "../settings.ts";
import { actorAt, isCrew, namedCrewOf, personOf, shipOf } from "./actors.ts";
import { positionOf } from "./placement.ts";
import type { Berth, Stage } from "./stage.ts";

export function viewerFor(user: User.Implementation): Viewer {
  const may = (level: "OWNER" | "OBSERVER") => (id: string) =>
    user.isGM || (actorAt(id)?.testUserPermission(user, level) ?? false);
  return { gm: user.isGM, owns: may("OWNER"), observes: may("OBSERVER") };
}

/** For a ship whose sheet names no side: the players' ships are friends, and the rest go by their tokens. */
function impliedSide({ actor, token }: Berth, played: boolean): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (played || disposition === FRIENDLY) return "friendly";
  return disposition === HOSTILE ? "hostile" : "";
}

function shipIn(berth: Berth, user: User.Implementation): Ship {
  const { actor, token, combatant } = berth;
  const ship = shipOf(actor);
  const played = actor.hasPlayerOwner || namedCrewOf(ship).some((id) => actorAt(id)?.hasPlayerOwner);
  return {
    ...ship,
    name: token?.name || ship.name,
    side: ship.side || impliedSide(berth, played),
    played,
    hidden:
      token || combatant
        ? !!(token?.hidden || combatant?.hidden)
        : !actor.testUserPermission(user, "LIMITED"),
    position: token && positionOf(token),
    slot: combatant && {
      ...combatant.system.stored,
      initiative: combatant.initiative,
      defeated: combatant.defeated,
    },
  };
}

function orderOf(combat: Stage["combat"]): Order {
  if (!combat) return NOT_STARTED;
  const active = combat.round > 0 ? combat.combatant?.actor?.uuid : null;
  const { begunRound, step } = combat.system.stored;
  return { round: combat.round, active: active ?? null, begunRound, step };
}

export function rulesetAt({ combat }: Stage): RulesetId {
  return combat?.system.stored.ruleset ?? setting("ruleset");
}

/** A plain copy of the documents, with the ruleset's own critical table. */
export function readBattle(stage: Stage, user: User.Implementation): Battle {
  const { venue, combat, berths } = stage;
  const ruleset = rulesetAt(stage);
  const order = orderOf(combat);
  const ships = [...berths.values()].map((berth) => shipIn(berth, user));
  // Every new token is hostile. With no friend for them to be hostile to, each is on its own.
  if (ships.every(({ side }) => side === "hostile" || side === "")) for (const ship of ships) ship.side = "";
  const people = [...ships.flatMap(namedCrewOf), ...venue.actors].map(actorAt).filter(isCrew).map(personOf);
  return {
    ruleset,
    options: { ...options(), ...(combat && { offMap: combat.system.stored.offMap }) },
    criticalTable: null,
    epoch: game.time.worldTime - order.round * RULESETS[ruleset].turnSeconds,
    order,
    ships: Object.fromEntries(ships.map((ship) => [ship.id, ship])),
    people: Object.fromEntries(people.map((person) => [person.id, person])),
  };
}
