// All of a galleon that Foundry does not need at its start.
import { postHeld } from "../../rulesets/galleon/crew.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { galleonOrder, weaponOrder } from "../../rulesets/galleon/views/clicks.ts";
import { galleonCrewTab } from "../../rulesets/galleon/views/crew-tab.ts";
import { galleonPostName } from "../../rulesets/galleon/views/forms.ts";
import { galleonPanel } from "../../rulesets/galleon/views/panel.ts";
import { planOf } from "../../rulesets/galleon/views/plan.ts";
import { NO_PICKS, type Picks } from "../../rulesets/galleon/views/selection.ts";
import type { Click } from "../../ui/clicks.ts";
import { dispatch } from "../../ui/dispatch.ts";
import type { ViewContext } from "../../ui/i18n.ts";
import { t, template } from "../i18n.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { actorAt, type GalleonActor, isCrew, namedCrewOf, personOf } from "../store/actors.ts";
import { documentsOf, scopeOfShips } from "../store/battle-documents.ts";
import { viewerFor } from "../store/read.ts";
import { viewContext, viewedScene } from "../store/view-context.ts";
import { galleonOf } from "./actors.ts";
import { planEditorView } from "./plan-editor-view.ts";

export { addModule, fitDropped, nudge, shiftWeapon } from "./plan-edits.ts";
export { joinBattle } from "./joining.ts";

const PARTIALS = ["chart", "declared", "declaring", "orders", "panel", "plan", "post", "tile", "track"];

let loading: Promise<unknown> | undefined;

function partialsLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(
    PARTIALS.map((name) => template(`galleon/${name}`)),
  ));
}

/** Null for a galleon that is not in the world, such as one in a compendium. */
function sightGalleon(shipId: string): { context: ViewContext; ship: Galleon } | null {
  const context = viewContext(documentsOf(scopeOfShips([shipId], viewedScene())));
  const ship = context.battle.galleons[shipId];
  return ship ? { context, ship } : null;
}

export async function giveGalleonOrder(shipId: string, click: Click): Promise<void> {
  const seen = sightGalleon(shipId);
  if (seen) await dispatch(uiPort(), galleonOrder({ ...click, ...seen }));
}

/** Until one is picked on the sheet, the target is the token that the user has targeted. */
function withTarget(picks: Picks): Picks {
  return { ...picks, target: picks.target ?? [...game.user.targets].at(-1)?.actor?.uuid ?? null };
}

/** A weapon's hotbar macro: fires the shot that was declared for it, or else declares one. */
export async function triggerWeapon(shipId: string, weaponId: string, modified: boolean): Promise<void> {
  const seen = sightGalleon(shipId);
  if (seen) await dispatch(uiPort(), weaponOrder(seen, weaponId, withTarget(NO_PICKS).target, modified));
}

export async function galleonContext(actor: GalleonActor, picks: Picks): Promise<Context> {
  await partialsLoaded();
  const ship = galleonOf(actor);
  const seen = sightGalleon(actor.uuid);
  const viewing = { t, viewer: viewerFor(game.user) };
  const people = namedCrewOf(ship).map(actorAt).filter(isCrew).map(personOf);
  return {
    panel: seen && {
      ...galleonPanel(seen.context, seen.ship, withTarget(picks)),
      canJoin: seen.ship.slot === null,
    },
    plan: planOf(viewing, ship, null),
    yard: planEditorView(viewing, actor),
    muster: galleonCrewTab(viewing, ship, people),
    construction: [fieldset(actor, "Galleon.figures", ["size", "speedRating", "defence", "side"])],
    company: [fieldset(actor, "Sheet.company", ["crew", "hands.attack", "hands.skill"])],
  };
}

/** A galleon's panel, cut down to what one of its crew can do. */
export async function postContext(shipId: string, person: string, picks: Picks): Promise<Context | null> {
  await partialsLoaded();
  const seen = sightGalleon(shipId);
  if (!seen) return null;
  const { context, ship } = seen;
  const post = galleonPostName(t, ship, postHeld(ship, person) ?? "deck");
  return { ship, person, post, panel: galleonPanel(context, ship, withTarget(picks), person) };
}
