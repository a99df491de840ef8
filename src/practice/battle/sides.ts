// Which side the player commands, and what they may therefore know.
import type { BattleFile } from "../../engine/battle-file.ts";
import type { Command } from "../../engine/command.ts";
import { vesselsOf } from "../../engine/context.ts";
import { groupsBy } from "../../engine/plain-data.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import { inBattle, isInBattle, namedCrewOf, sideOf, type Vessel } from "../../engine/state/vessel.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { asPlayed } from "../../forecast/encounter/set-up.ts";
import { RULESETS } from "../../rulesets/index.ts";

/** Vessels by their side's key, in the order listed. */
export function bySide(vessels: readonly Vessel[]): Map<string, [Vessel, ...Vessel[]]> {
  return groupsBy(vessels, sideOf);
}

export function vesselsIn(file: BattleFile): Vessel[] {
  return file[RULESETS.get(file.ruleset).vessel.key];
}

/** The side that a battle is meant to be played from: the players' if it has one, or else the first. */
export function usualSide(file: BattleFile): string | null {
  const vessels = vesselsIn(file);
  const { vessel: kind } = RULESETS.get(file.ruleset);
  const own = vessels.find((vessel) => kind.isPlayed(vessel)) ?? vessels[0];
  return own ? sideOf(own) : null;
}

/** The commands that hand every other side to the autopilot, or take them back. */
export function delegations(vessels: readonly Vessel[], side: string | null, on: boolean): Command[] {
  return [...bySide(vessels.filter(isInBattle))]
    .filter(([key]) => key !== side)
    .map(([, [{ id }]]) => ({ type: "delegate", ship: id, on, wholeSide: true }));
}

/** The battle with one side the player's and the rest the computer's, or with null every side the player's. */
export function playedAs(file: BattleFile, side: string | null): BattleFile {
  const { vessel: kind } = RULESETS.get(file.ruleset);
  const vessels = vesselsIn(file).map((vessel) => asPlayed(kind, vessel, sideOf(vessel) === side));
  const commands = file.commands.filter(({ type }) => type !== "delegate");
  return {
    ...file,
    [kind.key]: vessels,
    commands: [...(side === null ? [] : delegations(vessels, side, true)), ...commands],
  };
}

/** The player's side in a saved battle: the players' own, or else the first that the autopilot does not fly. */
export function savedSide(opening: BattleContext, selfFlying: readonly string[]): string | null {
  const vessels = inBattle(vesselsOf(opening));
  const own =
    vessels.find((vessel) => opening.rules.vessel.isPlayed(vessel)) ??
    vessels.find(({ id }) => selfFlying.length > 0 && !selfFlying.includes(id));
  return own ? sideOf(own) : null;
}

/** A player who owns one side's vessels and their crews. */
export function viewerOf(context: BattleContext, side: string, openBook: boolean): Viewer {
  const own = Object.values(vesselsOf(context)).filter((vessel) => sideOf(vessel) === side);
  const ids = new Set(own.flatMap((vessel) => [vessel.id, ...namedCrewOf(vessel)]));
  const owns = (id: string): boolean => ids.has(id);
  return { gm: false, openBook, owns, observes: owns };
}
