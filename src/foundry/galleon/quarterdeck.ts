// All of a galleon that Foundry does not need at its start.
import { postHeld } from "../../battle/galleon/crew.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { galleonPostName } from "../../views/galleon/forms.ts";
import { galleonMuster } from "../../views/galleon/muster.ts";
import { galleonOrder, weaponOrder } from "../../views/galleon/orders.ts";
import { galleonPanel } from "../../views/galleon/panel.ts";
import { NO_PICKS, type Picks } from "../../views/galleon/picks.ts";
import { planOf } from "../../views/galleon/plan.ts";
import type { Click } from "../../views/order-book.ts";
import { dispatch } from "../../views/orders.ts";
import type { Look } from "../../views/words.ts";
import { bridgeTo } from "../applications/dialogs.ts";
import { fieldset } from "../applications/editing.ts";
import type { Context } from "../applications/mixins.ts";
import { actorAt, type GalleonActor, isCrew, namedCrewOf, personOf } from "../state/actors.ts";
import { lookAt, viewedScene } from "../state/look.ts";
import { viewerFor } from "../state/read.ts";
import { stageAt, venueOfShips } from "../state/stage.ts";
import { say, template } from "../words.ts";
import { galleonOf } from "./actors.ts";
import { yardOf } from "./yard.ts";

export { addModule, fitDropped, nudge, shiftWeapon } from "./fitting.ts";
export { joinBattle } from "./joining.ts";

const PARTIALS = ["chart", "declared", "declaring", "orders", "panel", "plan", "post", "tile", "track"];

let loading: Promise<unknown> | undefined;

function partialsLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    PARTIALS.map((name) => template(`galleon/${name}`)),
  ));
}

/** Null for a galleon that is not in the world, such as one in a compendium. */
function sightGalleon(shipId: string): { look: Look; ship: Galleon } | null {
  const look = lookAt(stageAt(venueOfShips([shipId], viewedScene())));
  const ship = look.battle.galleons[shipId];
  return ship ? { look, ship } : null;
}

export async function giveGalleonOrder(shipId: string, click: Click): Promise<void> {
  const seen = sightGalleon(shipId);
  if (seen) await dispatch(bridgeTo(), galleonOrder({ ...click, ...seen }));
}

/** Until one is picked on the sheet, the target is the token that the user has targeted. */
function withTarget(picks: Picks): Picks {
  return { ...picks, target: picks.target ?? [...game.user.targets].at(-1)?.actor?.uuid ?? null };
}

/** A weapon's hotbar macro: fires the shot that was declared for it, or else declares one. */
export async function triggerWeapon(shipId: string, weaponId: string, modified: boolean): Promise<void> {
  const seen = sightGalleon(shipId);
  if (seen) await dispatch(bridgeTo(), weaponOrder(seen, weaponId, withTarget(NO_PICKS).target, modified));
}

export async function galleonContext(actor: GalleonActor, picks: Picks): Promise<Context> {
  await partialsLoaded();
  const ship = galleonOf(actor);
  const seen = sightGalleon(actor.uuid);
  const onlooker = { say, viewer: viewerFor(game.user) };
  const people = namedCrewOf(ship).map(actorAt).filter(isCrew).map(personOf);
  return {
    panel: seen && {
      ...galleonPanel(seen.look, seen.ship, withTarget(picks)),
      canJoin: seen.ship.slot === null,
    },
    plan: planOf(onlooker, ship, null),
    yard: yardOf(onlooker, actor),
    muster: galleonMuster(onlooker, ship, people),
    construction: [fieldset(actor, "Galleon.figures", ["size", "speedRating", "defence", "side"])],
    company: [fieldset(actor, "Sheet.company", ["crew", "hands.attack", "hands.skill"])],
  };
}

/** A galleon's panel, cut down to what one of its crew can do. */
export async function postContext(shipId: string, person: string, picks: Picks): Promise<Context | null> {
  await partialsLoaded();
  const seen = sightGalleon(shipId);
  if (!seen) return null;
  const { look, ship } = seen;
  const post = galleonPostName(say, ship, postHeld(ship, person) ?? "deck");
  return { ship, person, post, panel: galleonPanel(look, ship, withTarget(picks), person) };
}
