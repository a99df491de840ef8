import type { CrewRef, VesselRef } from "../../../engine/events.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import type { Spent } from "../crew/slots.ts";
import type { Delivery } from "../damage/blasts.ts";

export interface HeroEvents {
  /** Someone has used an attack or a spell of their own. */
  used: {
    by: CrewRef;
    target: VesselRef;
    name: string;
    kind: PersonalAttack["kind"];
    /** The person, or one of the post, that it was aimed at. Null for the deck or the hull. */
    mark: CrewRef | null;
    at: "hull" | "deck" | "post" | "person";
    hexes: number | null;
    delivery: Delivery;
    /** The ships that the user and the mark are aboard. */
    decks: [string, string];
    /** Whether the user's own game system rolled it. */
    byHost: boolean;
  };
  spent: Spent & { by: CrewRef };
  /** Its hull ignores that type of damage. */
  unharmed: object;
  healed: { who: CrewRef; gained: number; left: number };
  /** Hands who were down are back on deck. */
  revived: { hands: number };
  /** People who have some slots and daily uses back. */
  rested: { people: { id: string; name: string; count: number }[] };
}
