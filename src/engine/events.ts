import type { FATES } from "./command.ts";
import type { D20, Modifier } from "./dice/d20.ts";
import type { Die } from "./dice/dice.ts";
import type { Rolled } from "./dice/formula.ts";
import type { Refusal } from "./refusal.ts";
import type { Person } from "./state/person.ts";
import type { MoraleCause, Vessel } from "./state/vessel.ts";

/** Events keep the names of the moment, so a card still reads when a vessel is renamed or deleted. */
export interface VesselRef {
  id: string;
  name: string;
}

export interface CrewRef {
  /** Both null for a nameless hand. */
  id: string | null;
  name: string | null;
  post: string;
  /** The name of the weapon, if the post is one. */
  weapon: string | null;
}

/** The events that any ruleset may record. */
export interface CommonEvents {
  /** Concerns every vessel in the battle, and names one of them. */
  initiativeReset: object;
  turnBegan: { round: number };
  damage: { unit: "hull" | "hitPoints" | "healing"; rolls: Rolled[]; modifiers: Modifier[]; total: number };
  /** A rule that the GM overrode, or that is not enforced. */
  warning: { refusal: Refusal };
  /** A player typed a face that its die cannot show, so the die was rolled. */
  faceRolled: Die;
  left: object;
  surrendered: object;
  morale: {
    cause: MoraleCause | "demand";
    dc: number;
    roll: D20;
    modifiers: Modifier[];
    result: "holds" | "flees" | "strikes";
  };
  /** The GM has set a failed morale check, or a surrender, aside. */
  fightsOn: object;
  /** Concerns every vessel in the battle, and names one of them. */
  battleEnded: { rounds: number; outcome: "won" | "drawn" | "undecided"; winner: string };
  /** The damage is not known for a vessel that joined late. */
  losses: { fate: (typeof FATES)[number]; damage: number | null; casualties: number };
}

/** What happened, by type. Each ruleset adds its own. */
export interface EventDetails extends CommonEvents {}

/** Every event also names the vessel that it is about. */
export type EventOf<Type extends keyof EventDetails> = { type: Type; ship: VesselRef } & EventDetails[Type];

export type BattleEvent = { [Type in keyof EventDetails]: EventOf<Type> }[keyof EventDetails];

export function vesselRef({ id, name }: VesselRef): VesselRef {
  return { id, name };
}

export function crewRef(vessel: Vessel, post: string, person?: Person | null): CrewRef {
  return {
    id: person?.id ?? null,
    name: person?.name ?? null,
    post,
    weapon: vessel.weapons[post]?.name ?? null,
  };
}

/** The vessels that an event names. */
export function vesselsIn(event: BattleEvent): string[] {
  return "target" in event && event.target ? [event.ship.id, event.target.id] : [event.ship.id];
}
