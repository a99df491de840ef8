// Keeps players from refitting a vessel in mid-battle, if its kind is `lockedInBattle`. The documents enforce it, so it holds for every sheet and macro.
import { includes } from "../../engine/plain-data.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { warn } from "../i18n.ts";
import { isVessel, kindOf, type VesselActor } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";

/** An unlinked token inherits from its base Actor, so the base is locked while that token fights. */
export function refitLock(actor: unknown): Refusal | null {
  if (game.user.isGM || !isVessel(actor) || !kindOf(actor).lockedInBattle || actor.pack) return null;
  const affected = [actor, ...actor.getDependentTokens().map((token) => token.actor)];
  const fighting = affected.some((one) => one && combatOf(one.uuid)?.started);
  return (fighting && kindOf(actor).lockedInBattle?.refusal(actor.name)) || null;
}

function mayRefit(actor: unknown): boolean {
  const refused = refitLock(actor);
  warn(refused);
  return refused === null;
}

function mayUpdate(
  document: Actor.Implementation | Item.Implementation,
  changes: object,
  isGuarded: (field: string) => boolean,
): boolean {
  const { system = {} } = changes as { system?: object };
  const guarded = Object.entries(system).filter(([field]) => isGuarded(field));
  // A sheet may submit unchanged fields too.
  const refits = "items" in changes || !includes(document._source.system, Object.fromEntries(guarded));
  if (!refits || mayRefit(document instanceof Item ? document.parent : document)) return true;
  // Puts the stored figure back in the field that was typed in.
  document.render();
  return false;
}

/** Asked by the Actor itself, since Foundry may skip the hook when a file is imported over one. */
export function mayUpdateVessel(actor: VesselActor, changes: object): boolean {
  return mayUpdate(actor, changes, (field) => kindOf(actor).lockedInBattle?.fields.includes(field) ?? false);
}

export function guardRefits(): void {
  Hooks.on("preCreateItem", ({ parent }) => mayRefit(parent));
  Hooks.on("preDeleteItem", ({ parent }) => mayRefit(parent));
  Hooks.on("preUpdateItem", (item, changes) => mayUpdate(item, changes, (field) => field !== "description"));
}
