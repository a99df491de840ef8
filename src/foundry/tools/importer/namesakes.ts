// Which of the ships that were read are to update an Actor of the same name.
import { groupsBy } from "../../../engine/plain-data.ts";
import type { ImportedShip } from "../../../import/import.ts";
import { isShip, type VesselActor } from "../../store/actors.ts";

/** The offer to update an Actor in place of making one. */
export interface Offer {
  /** Names the ship by its name and its place among its namesakes, so a choice outlasts edits to the text. */
  key: string;
  actors: VesselActor[];
  chosen: VesselActor;
  ticked: boolean;
}

/** What the GM has set by hand for one offer. */
export interface Choice {
  ticked?: boolean;
  actorId?: string;
}

function keyOf(name: string): string {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}

/** One offer for each ship, or null. It starts ticked only where there is no doubt which Actor is meant. */
export function offersFor(
  ships: readonly ImportedShip[],
  choices: ReadonlyMap<string, Choice>,
): (Offer | null)[] {
  const byName = groupsBy((game.actors.contents as unknown[]).filter(isShip), ({ name }) => keyOf(name));
  const seen = new Map<string, number>();
  return ships.map(({ figures }) => {
    const name = keyOf(figures.name ?? "");
    const actors = byName.get(name) ?? [];
    const [first] = actors;
    if (!first) return null;
    const earlier = seen.get(name) ?? 0;
    seen.set(name, earlier + 1);
    const key = `${earlier} ${name}`;
    const { ticked = actors.length === 1 && earlier === 0, actorId } = choices.get(key) ?? {};
    return { key, actors, chosen: actors.find(({ id }) => id === actorId) ?? first, ticked };
  });
}

/** The Actor that each ship updates: only one that the GM was shown as ticked. */
export function targetsOf(
  offers: readonly (Offer | null)[],
  shown: readonly (Offer | null)[],
): (VesselActor | null)[] {
  const agreed = new Map(shown.flatMap((offer) => (offer?.ticked ? [[offer.key, offer.chosen]] : [])));
  return offers.map((offer) => offer?.actors.find((actor) => actor === agreed.get(offer.key)) ?? null);
}
