import { sumBy } from "es-toolkit";
import { vesselsOf } from "../../engine/context.ts";
import { seededDice } from "../../engine/dice/seeded.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import type { Player, StopSignal } from "../players.ts";
import { Candidate } from "./estimates.ts";
import { candidates, forcesFrom, sailedBy, sailorsAmong, strengthOf } from "./forces.ts";
import type { EncounterOffer, EncounterRequest } from "./request.ts";
import { Search } from "./search.ts";

const MOST_IN_PARTY = 8;

/** Enough runs that a search is given every core. */
export const SEARCH_RUNS = 1000;

/** The most that the dice favour one leader over another, on the scale of a search's promise. */
const MOST_FAVOUR = 0.3;

interface Watcher {
  /** Is given each offer as soon as it is found. */
  onOffer?: (offer: EncounterOffer) => void;
  signal?: StopSignal;
}

/**
 * Offers, in the order found. The same request gives the same offers with any number of
 * players, and asking for more offers does not change the first ones.
 */
export async function findEncounters(
  request: EncounterRequest,
  players: readonly Player[],
  { onOffer, signal }: Watcher = {},
): Promise<EncounterOffer[] | Refusal> {
  const { party, enemy, field, seed, sailors } = request;
  const context = BATTLE_FILES.opening(party);
  const own = Object.values(vesselsOf(context));
  const armed = candidates(context.rules, request.stock, enemy);
  const pool = sailedBy(armed, sailors).toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const lost = own.find((vessel) => context.rules.vessel.isLost(vessel));
  if (own.length === 0 || own.length > MOST_IN_PARTY)
    return refusal("Encounter.partySize", { most: MOST_IN_PARTY });
  if (lost) return refusal("wrecked", { ship: lost.name });
  if (armed.length === 0) return refusal("Encounter.noStock");
  if (pool.length === 0)
    return refusal("Encounter.noSailors", { sailors, known: sailorsAmong(armed).join(", ") || "–" });
  if (field && context.rules.hexFeet === null) return refusal("Terrain.noMap");

  const dice = seededDice(seed);
  const partyWeight = Math.log(sumBy(own, (vessel) => strengthOf(context, vessel)));
  const search = new Search({
    request,
    candidates: forcesFrom(context, pool, enemy, dice).map((force) => new Candidate(force, partyWeight)),
    favour: new Map(pool.map((leader) => [leader, (MOST_FAVOUR * dice(100, "choice")) / 100])),
    players,
    signal,
  });
  const offers: EncounterOffer[] = [];
  while (offers.length < request.offers) {
    const offer = await search.next();
    if (!offer) break;
    offers.push(offer);
    onOffer?.(offer);
  }
  return offers;
}
