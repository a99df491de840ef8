import type { Venue } from "../referee/deed.ts";
import { lastPlayed } from "../referee/journal.ts";
import { actorAt, isVessel, type VesselActor } from "./actors.ts";

/** The documents that hold one ship or galleon. */
export interface Berth {
  actor: VesselActor;
  token: TokenDocument.Implementation | null;
  combatant: Combatant.Implementation | null;
}

/** The documents that hold a battle. */
export interface Stage {
  venue: Venue;
  combat: Combat.Implementation | null;
  scene: Scene.Implementation | null;
  berths: Map<string, Berth>;
}

export function combatantOf(
  combat: Combat.Implementation,
  shipId: string,
): Combatant.Implementation | undefined {
  return combat.combatants.find(({ actor }) => actor?.uuid === shipId);
}

/** A battle under way outranks one that is only being set up. Of two under way, the one last played does. */
export function combatOf(shipId: string): Combat.Implementation | undefined {
  const combats = game.combats.filter((combat) => combatantOf(combat, shipId) !== undefined);
  const underWay = combats.filter(({ started }) => started);
  return (underWay.length > 1 ? lastPlayed(underWay) : undefined) ?? underWay.at(-1) ?? combats[0];
}

export function venueOfCombat(combat: Combat.Implementation): Venue {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => !!token)?.token?.parent;
  return { combat: combat.id, scene: scene?.id ?? null, actors: [] };
}

/** The battle of the first ship named; or else its token's scene, or the scene that the user is looking at. */
export function venueOfShips(ships: string[], viewed: string | null): Venue {
  const [first = ""] = ships;
  const combat = combatOf(first);
  const scene = actorAt(first)?.token?.parent?.id ?? viewed;
  return { ...(combat ? venueOfCombat(combat) : { combat: null, scene }), actors: ships };
}

export function stageAt(venue: Venue): Stage {
  const combat = game.combats.get(venue.combat ?? "") ?? null;
  const scene = game.scenes.get(venue.scene ?? "") ?? null;
  const berths = new Map<string, Berth>();
  const add = (actor: unknown, token: Berth["token"], combatant: Berth["combatant"]): void => {
    if (!isVessel(actor)) return;
    const known = berths.get(actor.uuid);
    berths.set(actor.uuid, { actor, token: known?.token ?? token, combatant: known?.combatant ?? combatant });
  };
  for (const combatant of combat?.combatants ?? []) {
    const { actor, token } = combatant;
    add(actor, token?.parent === scene ? token : null, combatant);
  }
  for (const token of scene?.tokens ?? []) add(token.actor, token, null);
  for (const uuid of venue.actors) add(actorAt(uuid), null, null);
  return { venue, combat, scene, berths };
}

/** A ship with neither a token nor a battle may meet any ship of the world. */
export function stageAround(shipId: string, viewed: string | null): Stage {
  const stage = stageAt(venueOfShips([shipId], viewed));
  if (stage.combat || stage.berths.get(shipId)?.token) return stage;
  return stageAt({ combat: null, scene: null, actors: [shipId, ...game.actors.map(({ uuid }) => uuid)] });
}
