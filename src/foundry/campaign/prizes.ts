// A prize that is kept becomes a linked Actor with its captor's players, so that it outlasts its token and its scene.
import type { EventOf } from "../../engine/events.ts";
import { refusal, type Refusal } from "../../engine/refusal.ts";
import type { Outcome } from "../../engine/resolve.ts";
import { type DocumentChange, netDocuments } from "../../referee/documents.ts";
import type { WorldOutcome } from "../../referee/ports.ts";
import { inPlaceOfToken } from "../crew/linking.ts";
import { tokensOf } from "../crew/service.ts";
import { host } from "../host.ts";
import { actorAt, isVessel, type VesselActor } from "../store/actors.ts";
import { combatOf, isPlayed } from "../store/battle-documents.ts";
import { alteration } from "../store/documents.ts";

/** The rights that the players have over a ship, by user id. */
function playersRights({ ownership }: Actor.Implementation): Record<string, number> {
  const players = Object.entries(ownership).filter(([id]) => !game.users.get(id)?.isGM);
  return Object.fromEntries(players) as Record<string, number>;
}

/** For a prize that is in the sidebar already. An undo gives each player the rights that they had. */
function handedOver(prize: VesselActor, ownership: Record<string, number>, more: object): DocumentChange {
  const held = prize.ownership as Record<string, number>;
  const former = Object.keys(ownership).map((id) => [id, held[id] ?? held.default]);
  return alteration(prize, { ownership, ...more }, { ownership: Object.fromEntries(former) });
}

/** Friendly if the players have the ship, since a ship from a compendium starts with a hostile token. */
function dispositionOf(ship: VesselActor): number {
  return isPlayed(ship) ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : (ship.token ?? ship.prototypeToken).disposition;
}

function renamed<Data>(data: Data, from: string, to: string): Data {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) => (value === from ? to : value)) as Data;
}

/** Adds to an outcome the documents that keeping its prize calls for, if it keeps one. */
export function withPrizeKept(outcome: Outcome): WorldOutcome | Refusal {
  const kept = outcome.events.find((event): event is EventOf<"prizeKept"> => event.type === "prizeKept");
  const [captor, prize] = kept ? [actorAt(kept.ship.id), actorAt(kept.target.id)] : [];
  if (!isVessel(captor) || !isVessel(prize)) return outcome;
  const ownership = playersRights(captor);
  const disposition = dispositionOf(captor);
  const taken = {
    prototypeToken: { actorLink: true, disposition },
    ...(!kept?.ownCrew && host.deckFights?.crewedFrom(captor, prize)),
  };
  const tokens = prize.token ? [prize.token] : tokensOf(prize).filter(({ actorLink }) => actorLink);
  const recoloured = tokens.map((token) => alteration(token, { disposition }));
  if (!prize.token) return { ...outcome, documents: [handedOver(prize, ownership, taken), ...recoloured] };
  // Linking changes the ship's UUID, which a battle under way relies on.
  if (combatOf(prize.uuid)?.started) return refusal("Crew.linkInBattle", { ship: prize.token.name });

  const { uuid, documents, changes } = inPlaceOfToken(
    prize,
    prize.token,
    {
      name: prize.token.name,
      folder: captor.folder?.id ?? null,
      ownership,
    },
    taken,
  );
  return {
    ...outcome,
    // One request must not name the token twice.
    documents: netDocuments([...documents, ...recoloured]),
    changes: [...renamed(outcome.changes, prize.uuid, uuid), ...changes],
    events: renamed(outcome.events, prize.uuid, uuid),
  };
}
