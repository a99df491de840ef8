import { memoize } from "es-toolkit";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { RULESETS } from "../../rulesets/index.ts";
import type { ViewContext } from "../../ui/i18n.ts";
import type { VesselInContext } from "../../ui/panel-controller.ts";
import { t } from "../i18n.ts";
import { actorAt, isVessel, kindOf, type VesselActor } from "./actors.ts";
import {
  type BattleDocuments,
  combatFinder,
  documentsAround,
  documentsOf,
  scopeOfCombat,
} from "./battle-documents.ts";
import { tiltOf } from "./placement.ts";
import { readBattle } from "./read.ts";

export function viewedScene(): string | null {
  return game.scenes.viewed?.id ?? null;
}

/** A battle as this user sees it at this moment. */
export function viewContext(documents: BattleDocuments): ViewContext {
  return { ...readBattle(documents), t, tilt: tiltOf(documents.scene) };
}

const readings = new Map<string, ViewContext>();

/**
 * As `viewContext`, but all that is drawn in one go shares one reading, which is then dropped. It is only for drawing,
 * where a change that comes meanwhile is followed by another draw. Nothing may be decided by it.
 */
export function drawnContext(documents: BattleDocuments): ViewContext {
  const { scope, combat, scene, vessels } = documents;
  // Naming a vessel that is in the Combat anyway makes no difference to what is read.
  const named = scope.actors.filter((id) => !vessels.get(id)?.combatant);
  const key = [combat?.id, scene?.id, ...vessels.keys(), "", ...named].join();
  if (readings.size === 0) setTimeout(() => readings.clear());
  const context = readings.get(key) ?? viewContext(documents);
  readings.set(key, context);
  return context;
}

/** A vessel that has strayed into a battle of another kind is shown by rules of its own kind. */
export function withinBattle(context: ViewContext, actor: VesselActor): VesselInContext | null {
  const kind = kindOf(actor);
  const ship = context.battle[kind.key][actor.uuid];
  if (!ship) return null;
  return {
    context: kind === context.rules.vessel ? context : { ...context, rules: RULESETS.playedWith(kind) },
    ship,
  };
}

/** For drawing: gives a function that finds each vessel of a scene in its battle, or among the vessels in none. */
export function sceneVessels(scene: string | null): (actor: VesselActor) => VesselInContext | null {
  const combatOf = combatFinder();
  const read = memoize((combat: Combat.Implementation | undefined) =>
    drawnContext(documentsOf(combat ? scopeOfCombat(combat) : { combat: null, scene, actors: [] })),
  );
  return (actor) => withinBattle(read(combatOf(actor)), actor);
}

export interface ShownVessel<
  Rules extends Ruleset = Ruleset,
  Kind extends Vessel = Vessel,
> extends VesselInContext<Rules, Kind> {
  documents: BattleDocuments;
}

/** One vessel among those around it. Null if it is not a vessel of the world, such as one in a compendium. */
export function shownVessel(id: string, read = viewContext): ShownVessel | null {
  const actor = actorAt(id);
  if (!isVessel(actor)) return null;
  const documents = documentsAround(id, viewedScene());
  const shown = withinBattle(read(documents), actor);
  return shown && { ...shown, documents };
}
