import * as v from "valibot";
import type { RammingOrders } from "../../battle/contact/approach.ts";
import type { FighterRef } from "../../battle/deck/state.ts";
import type { FiringOrders } from "../../battle/gunnery/aim.ts";
import type { Declared } from "../../battle/gunnery/bearing.ts";
import { isRefusal, type Refusal } from "../../battle/refusal.ts";
import { areEnemies } from "../../battle/state/battle.ts";
import { BOUNDS } from "../../battle/state/bounds.ts";
import { whole } from "../../battle/state/figures.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { validate } from "../../battle/validate.ts";
import { sees } from "../../battle/viewer.ts";
import { ARCS } from "../../rules/arcs.ts";
import { type Approach, APPROACHES } from "../../rules/contact.ts";
import { FACINGS } from "../../rules/facing.ts";
import { number } from "../forms/form.ts";
import { explain, type Look, type Say } from "../words.ts";

/** What one user has picked on a ship's panel. It is theirs alone, and is not stored. */
export interface Selection extends Omit<Declared, "hexes"> {
  /** Null until this user gives a range. */
  hexes: number | null;
  target: string | null;
  atCrew: boolean;
  approach: Approach;
  /** The character who acts and the one attacked; blank for whoever is likeliest. */
  fighter: string;
  mark: string;
}

export const NOTHING_SELECTED: Selection = {
  target: null,
  atCrew: false,
  hexes: null,
  arc: "fore",
  facing: "beam",
  approach: "bow",
  fighter: "",
  mark: "",
};

/** How a character is named in a selection. */
export function keyOf({ ship, who }: FighterRef): string {
  return `${ship} ${who}`;
}

/** The range with no map: as typed, or else as last known. It is withheld while it would give away a hidden enemy. */
export function declaredRange({ battle, viewer }: Look, ship: Ship, { hexes }: Selection): number {
  const known = ship.slot?.range ?? null;
  if (hexes !== null || known === null) return hexes ?? BOUNDS.hexes.initial;
  const inSight = Object.values(battle.ships).some((other) => areEnemies(ship, other) && sees(viewer, other));
  return inSight ? Math.min(known, BOUNDS.hexes.max) : BOUNDS.hexes.initial;
}

export function firingOrders(look: Look, ship: Ship, selection: Selection): FiringOrders {
  const { atCrew, arc, facing } = selection;
  const hexes = declaredRange(look, ship, selection);
  return { ...(atCrew && { at: "crew" }), declared: { hexes, arc, facing } };
}

export function rammingOrders({ approach }: Selection, shear: boolean): RammingOrders {
  return { approach, shear };
}

/** The reason that a button will be refused, or blank if it will not. */
export function blockedBy(say: Say, answer: unknown): string {
  return isRefusal(answer) ? explain(say, answer) : "";
}

const Picked = v.partial(
  v.object({
    target: v.nullable(v.string()),
    atCrew: v.boolean(),
    fighter: v.string(),
    mark: v.string(),
    hexes: whole(BOUNDS.hexes),
    arc: v.picklist(ARCS),
    facing: v.picklist(FACINGS),
    approach: v.picklist(APPROACHES),
  }),
);

/** The selection after a use of a control with `data-select`. Picking the chosen target again lets it go. */
export function select(selection: Selection, name: string, value: string): Selection | Refusal {
  const read: Record<string, unknown> = {
    target: value === selection.target ? null : value,
    atCrew: value === "true",
    hexes: number(value) ?? value,
  };
  const picked = validate(Picked, { [name]: name in read ? read[name] : value });
  return isRefusal(picked) ? picked : { ...selection, ...picked };
}
