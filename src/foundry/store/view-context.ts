import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { contextOf } from "../../rulesets/index.ts";
import type { ViewContext } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { type BattleDocuments, documentsAround } from "./battle-documents.ts";
import { tiltOf } from "./placement.ts";
import { readBattle, viewerFor } from "./read.ts";

export function viewedScene(): string | null {
  return game.scenes.viewed?.id ?? null;
}

/** A battle as this user sees it. */
export function viewContext(documents: BattleDocuments): ViewContext {
  const context = contextOf(readBattle(documents, game.user), viewerFor(game.user));
  return { ...context, t, tilt: tiltOf(documents.scene) };
}

export interface VesselInContext {
  documents: BattleDocuments;
  context: ViewContext;
  ship: Ship;
}

/** One ship among those around it. Null if it is not a ship of the world, such as one in a compendium. */
export function vesselInContext(shipId: string): VesselInContext | null {
  const documents = documentsAround(shipId, viewedScene());
  const context = viewContext(documents);
  const ship = context.battle.ships[shipId];
  return ship ? { documents, context, ship } : null;
}
