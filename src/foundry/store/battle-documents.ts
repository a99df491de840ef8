import type { CombatState } from "../../engine/state/vessel.ts";
import type { BattleScope } from "../../referee/history.ts";
import type { StoredBattle } from "../data/documents.ts";
import { host, isBattle } from "../host.ts";
import { actorAt, crewOf, everyVessel, isVessel, kindOf, type VesselActor } from "./actors.ts";
import { currentHistory } from "./history.ts";

/** The documents that hold one vessel. */
export interface VesselDocuments {
  actor: VesselActor;
  token: TokenDocument.Implementation | null;
  combatant: Combatant.Implementation | null;
}

/** The documents that hold a battle. */
export interface BattleDocuments {
  scope: BattleScope;
  combat: Combat.Implementation | null;
  scene: Scene.Implementation | null;
  vessels: Map<string, VesselDocuments>;
}

export function combatantOf(
  combat: Combat.Implementation,
  shipId: string,
): Combatant.Implementation | undefined {
  // Foundry builds a UUID each time that it is asked for one, so the ids are compared first.
  const actorId = shipId.slice(shipId.lastIndexOf(".") + 1);
  const tokenId = /\.Token\.(\w+)\./.exec(shipId)?.[1];
  return combat.combatants.find((combatant) => {
    const actor = tokenId && combatant.tokenId !== tokenId ? null : combatant.actor;
    return actor?.id === actorId && actor.uuid === shipId;
  });
}

/** A battle under way outranks one that is only being set up. Of two under way, the one last played does. */
function foremost(combats: Combat.Implementation[]): Combat.Implementation | undefined {
  const underWay = combats.filter(({ started }) => started);
  return (
    (underWay.length > 1 ? currentHistory().lastPlayed(underWay) : undefined) ?? underWay.at(-1) ?? combats[0]
  );
}

export function combatOf(shipId: string): Combat.Implementation | undefined {
  return foremost(game.combats.filter((combat) => combatantOf(combat, shipId) !== undefined));
}

/** As `combatOf`, for a caller that asks about a whole fleet. It goes through the Combats only once. */
export function combatFinder(): (actor: VesselActor) => Combat.Implementation | undefined {
  const rosters = game.combats.map((combat) => ({
    combat,
    actors: new Set<unknown>(combat.combatants.map(({ actor }) => actor)),
  }));
  return (actor) => foremost(rosters.filter(({ actors }) => actors.has(actor)).map(({ combat }) => combat));
}

/** The battle in the tracker, or if that shows a fight of the host's, the battle that it is part of or another in view. */
export function viewedBattle(): Combat.Implementation | null {
  const behind = host.deckFights?.battleBehind(game.combat);
  return [game.combat, behind, game.combats.active, ...game.combats.combats].find(isBattle) ?? null;
}

export function scopeOfCombat(combat: Combat.Implementation): BattleScope {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => !!token)?.token?.parent;
  return { combat: combat.id, scene: scene?.id ?? null, actors: [] };
}

/** The scope of something that is done in no battle and on no scene, to these Actors or to none. */
export function outsideBattle(actors: string[] = []): BattleScope {
  return { combat: null, scene: null, actors };
}

/** The battle of the first ship named; or else its token's scene, or the scene that the user is looking at. */
export function scopeOfShips(ships: string[], viewed: string | null): BattleScope {
  const [first = ""] = ships;
  const combat = combatOf(first);
  const scene = actorAt(first)?.token?.parent?.id ?? viewed;
  return { ...(combat ? scopeOfCombat(combat) : { combat: null, scene }), actors: ships };
}

function isPrize(actor: Actor.Implementation | null): boolean {
  return isVessel(actor) && !!kindOf(actor).isPrize?.(actor._source.system as object);
}

/** Whether a prize has a token that players can see. Its captors deal with it from whichever scene they are on. */
export function isPrizeInSight(actor: VesselActor): boolean {
  if (!isPrize(actor)) return false;
  const tokens = actor.token
    ? [actor.token]
    : actor.getDependentTokens().filter(({ actorLink }) => actorLink);
  return tokens.some(({ hidden }) => !hidden);
}

/** Whether players own a vessel or serve on it. */
export function isPlayed(actor: VesselActor): boolean {
  return actor.hasPlayerOwner || crewOf(actor).some((id) => actorAt(id)?.hasPlayerOwner);
}

/** `combat` is given only for one that has just been deleted. */
export function documentsOf(
  scope: BattleScope,
  combat: Combat.Implementation | null = game.combats.get(scope.combat ?? "") ?? null,
): BattleDocuments {
  const scene = game.scenes.get(scope.scene ?? "") ?? null;
  const held = new Map<VesselActor, VesselDocuments>();
  const add = (
    actor: unknown,
    token: VesselDocuments["token"],
    combatant: VesselDocuments["combatant"],
  ): void => {
    if (!isVessel(actor)) return;
    const known = held.get(actor);
    held.set(actor, {
      actor,
      token: known?.token ?? token,
      combatant: known?.combatant ?? combatant,
    });
  };
  for (const combatant of combat?.combatants ?? []) {
    const { actor, token } = combatant;
    add(actor, token?.parent === scene ? token : null, combatant);
  }
  for (const token of scene?.tokens ?? []) add(token.actor, token, null);
  for (const uuid of scope.actors) add(actorAt(uuid), null, null);
  // A prize's business is done by those who command its side's other ships, wherever they are.
  if (!combat?.started && scope.actors.map(actorAt).some(isPrize))
    for (const actor of everyVessel().filter(isPlayed)) add(actor, null, null);
  return { scope, combat, scene, vessels: new Map([...held].map(([{ uuid }, one]) => [uuid, one])) };
}

/** A ship with neither a token nor a battle may meet any ship of the world. */
export function documentsAround(shipId: string, viewed: string | null): BattleDocuments {
  const documents = documentsOf(scopeOfShips([shipId], viewed));
  if (documents.combat || documents.vessels.get(shipId)?.token) return documents;
  return documentsOf({
    combat: null,
    scene: null,
    actors: [shipId, ...game.actors.filter(isVessel).map(({ uuid }) => uuid)],
  });
}

/** A battle's documents, together with the prizes that wait on any other scene. */
export function withPrizes({ scope }: BattleDocuments): BattleDocuments {
  const prizes = everyVessel().filter(isPrize);
  return documentsOf({ ...scope, actors: [...scope.actors, ...prizes.map(({ uuid }) => uuid)] });
}

export function battleStateOf(combat: Combat.Implementation): StoredBattle {
  return host.turnState.read(combat) as StoredBattle;
}

/** The combat state of whatever kind of vessel it stands for. */
export function combatStateOf<State extends CombatState>(combatant: Combatant.Implementation): State {
  const { initiative, isDefeated: defeated } = combatant;
  return { ...host.turnState.read(combatant), initiative, defeated } as State;
}

export function documentsOfCombat(combat: Combat.Implementation): BattleDocuments {
  return documentsOf(scopeOfCombat(combat));
}
