import { at, person, type PersonFigures, ship, type ShipFigures } from "../../support/fleet.ts";
import { fight, type Setting, Table } from "../../support/table.ts";

export const SKILL = { ruleset: "skill-based" } as const;

export function pilot(id: string, bonus: number, figures: PersonFigures = {}) {
  return person(id, { skills: { pilot: bonus }, ...figures });
}

export function flownBy(id: string): ShipFigures {
  return { posts: { helm: { named: [id] } } };
}

function pair(wasp: ShipFigures, squid: ShipFigures) {
  return [ship("wasp", wasp), ship("squid", { position: at(0, 1, 3), ...squid })];
}

/** It is the wasp's turn, and the squid lies one hex dead ahead, facing it. */
export function skirmish(wasp: ShipFigures = {}, squid: ShipFigures = {}, setting: Setting = {}) {
  return fight(pair(wasp, squid), { ...SKILL, ...setting });
}

/** The same ships, before the battle. */
export function meeting(wasp: ShipFigures = {}, squid: ShipFigures = {}, setting: Setting = {}) {
  return new Table(pair(wasp, squid), { ...SKILL, ...setting });
}
