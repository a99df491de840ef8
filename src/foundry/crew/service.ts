// Which ship a person serves on, where an Actor and its tokens may all list them.
import { type CrewActor, isVessel, shipsOf, type VesselActor } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { viewedScene } from "../store/view-context.ts";

/** Every token that rests on an Actor of the sidebar, linked or not. */
export function tokensOf(base: Actor.Implementation): TokenDocument.Implementation[] {
  return base.isToken || base.pack ? [] : base.getDependentTokens();
}

/** The ships that inherit from an Actor of the sidebar. */
export function unlinkedShipsOf(base: Actor.Implementation): VesselActor[] {
  const unlinked = tokensOf(base).filter(({ actorLink }) => !actorLink);
  return unlinked.map(({ actor }) => actor).filter(isVessel);
}

/** Whether an Actor is in play only through its unlinked tokens, and so is no ship of its own. */
export function isTemplate(base: Actor.Implementation): boolean {
  return !tokensOf(base).some(({ actorLink }) => actorLink) && !combatOf(base.uuid);
}

/** A template and its token may both list a person, who is then on the token. */
export function areOneShip(one: VesselActor, other: VesselActor): boolean {
  const restsOn = ({ token }: VesselActor, base: VesselActor): boolean =>
    token?.baseActor === base && isTemplate(base);
  return one.uuid === other.uuid || restsOn(one, other) || restsOn(other, one);
}

/** Of several ships, the one in a battle, or else a token on the scene in view. */
export function inPlay(ships: readonly VesselActor[]): VesselActor | undefined {
  return (
    ships.find(({ uuid }) => combatOf(uuid)) ??
    ships.find(({ token }) => token && token.parent?.id === viewedScene()) ??
    ships[0]
  );
}

export function shipInPlay(person: CrewActor): VesselActor | undefined {
  return inPlay(shipsOf(person));
}
