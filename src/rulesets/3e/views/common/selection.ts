import * as v from "valibot";
import { isRefusal, type Refusal } from "../../../../engine/refusal.ts";
import { BOUNDS } from "../../../../engine/state/bounds.ts";
import { whole } from "../../../../engine/state/fields.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { ARCS } from "../../../../engine/state/weapon.ts";
import { validate } from "../../../../engine/validate.ts";
import { sees } from "../../../../engine/viewer.ts";
import { number } from "../../../../ui/forms/form.ts";
import type { Selection } from "../../../../ui/ruleset-views.ts";
import type { RamOptions } from "../../contact/approach.ts";
import { type Approach, APPROACHES } from "../../contact/tables.ts";
import type { FireOptions } from "../../gunnery/aim.ts";
import type { ManualBearing } from "../../gunnery/bearing.ts";
import { FACINGS } from "../../hexes/arcs.ts";
import type { FighterRef } from "../../state/combat-state.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "./context.ts";

export interface ShipSelection extends Selection, Omit<ManualBearing, "hexes"> {
  /** Null until this user gives a range. */
  hexes: number | null;
  atCrew: boolean;
  approach: Approach;
  /** The character who acts and the one attacked; blank for whoever is likeliest. */
  fighter: string;
  mark: string;
  /** Whose crew actions are shown; blank for the first who is free. */
  officer: string;
  /** On a crew member's sheet, that person. */
  person: string | null;
}

export const NOTHING_SELECTED: ShipSelection = {
  target: null,
  atCrew: false,
  hexes: null,
  arc: "fore",
  facing: "beam",
  approach: "bow",
  fighter: "",
  mark: "",
  officer: "",
  person: null,
};

/** How a character is named in a selection. */
export function keyOf({ ship, who }: FighterRef): string {
  return `${ship} ${who}`;
}

/** The range with no map: as typed, or else as last known. It is withheld while it would give away a hidden enemy. */
export function declaredRange(
  { battle, viewer }: ShipViewContext,
  ship: Ship,
  { hexes }: ShipSelection,
): number {
  const known = ship.slot?.range ?? null;
  if (hexes !== null || known === null) return hexes ?? BOUNDS.hexes.initial;
  const inSight = Object.values(battle.ships).some((other) => areEnemies(ship, other) && sees(viewer, other));
  return inSight ? Math.min(known, BOUNDS.hexes.max) : BOUNDS.hexes.initial;
}

export function fireOptions(context: ShipViewContext, ship: Ship, selection: ShipSelection): FireOptions {
  const { atCrew, arc, facing } = selection;
  const hexes = declaredRange(context, ship, selection);
  return { ...(atCrew && { at: "crew" }), declared: { hexes, arc, facing } };
}

export function ramOptions({ approach, hexes }: ShipSelection, shear: boolean): RamOptions {
  return { approach, shear, ...(hexes !== null && { hexes }) };
}

const Picked = v.partial(
  v.object({
    target: v.nullable(v.string()),
    atCrew: v.boolean(),
    fighter: v.string(),
    mark: v.string(),
    officer: v.string(),
    hexes: whole(BOUNDS.hexes),
    arc: v.picklist(ARCS),
    facing: v.picklist(FACINGS),
    approach: v.picklist(APPROACHES),
  }),
);

/** The selection after a use of a control with `data-select`. Picking the chosen target again lets it go. */
export function select(selection: ShipSelection, name: string, value: string): ShipSelection | Refusal {
  const read: Record<string, unknown> = {
    target: value === selection.target ? null : value,
    atCrew: value === "true",
    hexes: number(value) ?? value,
  };
  const picked = validate(Picked, { [name]: name in read ? read[name] : value });
  return isRefusal(picked) ? picked : { ...selection, ...picked };
}
