import type { CommandOf } from "../../engine/command.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import type { ShipViewContext } from "../../rulesets/3e/views/common/context.ts";
import type { VesselInContext } from "../../ui/panel-controller.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { isShip, type VesselActor } from "../store/actors.ts";
import { documentsOf, scopeOfShips } from "../store/battle-documents.ts";
import { viewContext, viewedScene, withinBattle } from "../store/view-context.ts";

/** What a button gives its form: an Item, another ship, and a character. */
export interface FormSubject {
  item?: string | undefined;
  other?: string | undefined;
  person?: string | undefined;
}

export interface ShipInWorld extends FormSubject {
  actor: VesselActor;
  context: ShipViewContext;
  ship: Ship;
}

/**
 * A ship among those on its scene and all that are linked Actors or the players' own, since it may deal with any of them.
 * An Actor with unlinked tokens is left out, since each would get a copy of what it is given.
 */
export function shipInWorld(actor: VesselActor, subject: FormSubject): ShipInWorld | null {
  const others = game.actors
    .filter(
      (one) =>
        isShip(one) &&
        (one.hasPlayerOwner || one.prototypeToken.actorLink) &&
        unlinkedShipsOf(one).length === 0,
    )
    .map(({ uuid }) => uuid);
  const scope = scopeOfShips([actor.uuid, subject.other ?? "", ...others], viewedScene());
  const shown = withinBattle(viewContext(documentsOf(scope)), actor) as VesselInContext<
    ShipRules,
    Ship
  > | null;
  return shown && { ...shown, ...subject, actor };
}

/** An Actor's unlinked tokens inherit its new figures, so their damage and crew are fitted to those in the same command. */
export function withCopies(actor: VesselActor, command: CommandOf<"rebuild">): CommandOf<"rebuild"> {
  return { ...command, copies: unlinkedShipsOf(actor).map(({ uuid }) => uuid) };
}
