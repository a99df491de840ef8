import { sum, sumBy } from "es-toolkit";
import { vesselsOf } from "../../engine/context.ts";
import { seededDice } from "../../engine/dice/seeded.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import type { Player } from "../forecast.ts";
import { candidates, type Force, forcesLedBy, strengthOf } from "./forces.ts";
import type { EncounterOffer, EncounterRequest } from "./request.ts";
import { logOdds, MOST_RUNS_EACH, Search, STEEPNESS } from "./search.ts";
import { Meeting } from "./set-up.ts";

const OFFERS = 3;

const MOST_IN_PARTY = 8;

/** Lets searches that run side by side take whichever player is free. */
function shared(players: readonly Player[]): Player {
  const free = [...players];
  const waiting: ((player: Player) => void)[] = [];
  return async (batch) => {
    const player = free.shift() ?? (await new Promise<Player>((resolve) => waiting.push(resolve)));
    const tally = await player(batch);
    (waiting.shift() ?? ((done) => free.push(done)))(player);
    return tally;
  };
}

/** Up to three offers with different leaders, the nearest first. The same request gives the same offers with any number of players. */
export async function findEncounters(
  request: EncounterRequest,
  players: readonly Player[],
  onProgress?: (share: number) => void,
): Promise<EncounterOffer[] | Refusal> {
  const { party, enemy, field, seed, chance } = request;
  const context = BATTLE_FILES.opening(party);
  const own = Object.values(vesselsOf(context));
  const pool = candidates(context.rules, request.stock, enemy).toSorted((a, b) =>
    a.name.localeCompare(b.name, "en"),
  );
  const lost = own.find((vessel) => context.rules.vessel.isLost(vessel));
  if (own.length === 0 || own.length > MOST_IN_PARTY)
    return refusal("Encounter.partySize", { most: MOST_IN_PARTY });
  if (lost) return refusal("wrecked", { ship: lost.name });
  if (pool.length === 0) return refusal("Encounter.noStock");
  if (field && context.rules.hexFeet === null) return refusal("Terrain.noMap");

  const guess =
    Math.log(sumBy(own, (vessel) => strengthOf(context, vessel))) - logOdds(chance, 100) / STEEPNESS;
  // The best leader makes up most of the force by itself, or a third of a pack. The dice vary the choice.
  const dice = seededDice(seed);
  const ideal = guess - { any: 0.4, single: 0, pack: 1.1, creatures: 0.5 }[enemy];
  const leaders = pool
    .map((leader) => ({
      leader,
      cost:
        Math.abs(Math.log(strengthOf(context, leader)) - ideal) +
        dice(100, "choice") / (enemy === "single" ? 1000 : 250),
    }))
    .sort((a, b) => a.cost - b.cost);
  function* forcesFor(offer: number): Generator<Force[]> {
    for (const [index, { leader }] of leaders.entries())
      if (index % OFFERS === offer) yield forcesLedBy(context, leader, pool, enemy);
  }

  const meeting = new Meeting(party, field, seed);
  const play = shared(players);
  const shares = Array<number>(OFFERS).fill(0);
  const offers = await Promise.all(
    shares.map(async (_, offer) => {
      const report = (share: number): void => {
        shares[offer] = share;
        onProgress?.(sum(shares) / OFFERS);
      };
      const search: Search = new Search(request, meeting, (batch) =>
        play(batch).finally(() => report(search.runs / MOST_RUNS_EACH)),
      );
      return search.find(forcesFor(offer), guess).finally(() => report(1));
    }),
  );
  const miss = ({ forecast: { sides, runs } }: EncounterOffer): number =>
    Math.abs((sides[0]?.wins ?? 0) / runs - chance / 100);
  return offers.filter((offer) => offer !== undefined).sort((a, b) => miss(a) - miss(b));
}
