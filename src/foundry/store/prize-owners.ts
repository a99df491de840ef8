import type { Change } from "../../engine/history/changes.ts";
import type { BattleScope } from "../../referee/history.ts";
import { flagOf, withFlags } from "../host.ts";
import { actorAt, type VesselActor } from "./actors.ts";

/**
 * The part of a prize's update that gives it to its captor's players as it is kept, and gives them back their
 * former rights if that is undone. The captor is the other ship of the command, which the scope names first.
 */
export function prizeOwners(
  prize: VesselActor,
  { actors: [captorId = ""] }: BattleScope,
  changes: readonly Change[],
): object {
  const change = changes.find(({ path }) => path[1] === prize.uuid && path[2] === "disposal");
  const [kept, released] = [change?.after === "kept", change?.before === "kept" && change.after === null];
  const captor = actorAt(captorId);
  if (!(kept || released) || !captor || prize.isToken) return {};
  const { NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = Object.entries(captor.ownership).filter(([id]) => !game.users.get(id)?.isGM);
  const ownership = prize.ownership as Record<string, number>;
  if (kept) {
    const former = players.map(([id]) => [id, ownership[id] ?? ownership.default ?? NONE]);
    return { ownership: Object.fromEntries(players), ...withFlags({ formerOwners: former }) };
  }
  return { ownership: Object.fromEntries((flagOf(prize, "formerOwners") ?? []) as [string, number][]) };
}
