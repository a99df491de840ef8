// The parts of a galleon's sheet that are fetched when it is first opened.
import { namedCrewOf } from "../../engine/state/vessel.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { galleonCrewTab } from "../../rulesets/galleon/views/crew-tab.ts";
import { planOf } from "../../rulesets/galleon/views/plan.ts";
import { t } from "../i18n.ts";
import { fieldset } from "../sheets/base/fields.ts";
import type { Context } from "../sheets/base/foundry-classes.ts";
import { peopleAt, type VesselActor, vesselOf } from "../store/actors.ts";
import { combatantOf, viewedBattle } from "../store/battle-documents.ts";
import { queueEdit } from "../store/edit.ts";
import { viewerFor } from "../store/read.ts";
import { planEditorView } from "./plan-editor-view.ts";

async function join(actor: VesselActor): Promise<void> {
  const { token } = actor;
  const combat = viewedBattle() ?? (await Combat.implementation.create({ active: true }));
  if (!combat || combatantOf(combat, actor.uuid)) return;
  const place = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...place }]);
}

/** Puts a galleon in the tracker with no need of a token or a scene, and opens a Combat if there is none. */
export function joinBattle(actor: VesselActor): Promise<unknown> {
  // Each join waits for the last, or two quick ones would each open a Combat.
  return queueEdit(() => join(actor));
}

export { addModule, fitDropped, nudge, shiftWeapon } from "./plan-edits.ts";

export function sheetContext(actor: VesselActor): Context {
  const ship = vesselOf<Galleon>(actor);
  const viewing = { t, viewer: viewerFor(game.user) };
  return {
    plan: planOf(viewing, ship, null),
    editor: planEditorView(viewing, actor),
    muster: galleonCrewTab(viewing, ship, peopleAt(namedCrewOf(ship))),
    construction: [fieldset(actor, "Sheet.figures", ["size", "speedRating", "defence", "side", "fearless"])],
    company: [fieldset(actor, "Sheet.company", ["crew", "hands.attack", "hands.skill"])],
  };
}
