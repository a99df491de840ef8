import { type HullState, hullState } from "../../../engine/state/vessel.ts";
import { isInsider, knowsFigures, type Viewer } from "../../../engine/viewer.ts";
import { joined, type Translate } from "../../../ui/i18n.ts";
import { type Cell, sameCell } from "../cells.ts";
import { type Compartment, compartments, exposed, repairLeft, works } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { moduleCondition, statusText } from "./summary.ts";

export interface ViewerContext {
  t: Translate;
  viewer: Viewer;
}

/** One module on a plan. Its row and column count from 1, as a CSS grid does. */
export interface Tile extends Cell {
  id: string;
  name: string;
  img: string;
  /** All that the tile shows, in words. */
  label: string;
  state: HullState;
  reading: string;
  /** Only for those who know its figures. */
  percent: number | null;
  repairLeft: number | null;
  /** Its face on the die that picks a module. Null if no enemy can hit it. */
  face: number | null;
  sheltered: boolean;
  burning: boolean;
  weapon: { name: string; img: string; masked: boolean } | null;
  flammable: boolean;
  /** Whether another module adjoins it toward the bow, and to starboard. */
  doors: { fore: boolean; starboard: boolean };
  picked: boolean;
}

export interface PlanView {
  id: string;
  name: string;
  status: string;
  rows: number;
  columns: number;
  tiles: Tile[];
}

/** Cargo shows when it burns. Until then it is known to the ship's own, and if smuggled only to the GM. */
function knowsCargo({ viewer }: ViewerContext, ship: Galleon, { state }: Compartment): boolean {
  return state.burning || (state.smuggled ? viewer.gm : isInsider(viewer, ship));
}

export function cargoOf(context: ViewerContext, ship: Galleon, part: Compartment): string {
  const { t } = context;
  const { cargo, flammable, smuggled } = part.state;
  if (!knowsCargo(context, ship, part)) return "";
  return joined([cargo, flammable && t("Galleon.flammable"), smuggled && t("Galleon.smuggled")]);
}

/** The plan cropped to its modules, unless it is given a `corner` to be drawn from. */
export function planOf(
  context: ViewerContext,
  ship: Galleon,
  picked: string | null,
  corner?: Cell,
): PlanView {
  const { t, viewer } = context;
  const known = knowsFigures(viewer, ship);
  const parts = compartments(ship);
  const faces = exposed(ship).map(({ id }) => id);
  const first = (axis: keyof Cell): number =>
    corner?.[axis] ?? Math.min(...parts.map(({ module }) => module[axis]));
  const isBuilt = (cell: Cell): boolean => parts.some(({ module }) => sameCell(module, cell));

  const tiles = parts.map((part): Tile => {
    const { id, module, state, value, max } = part;
    const { name, img, row, column } = module;
    const weapon = ship.weapons[module.weapon ?? ""];
    const face = faces.indexOf(id) + 1 || null;
    const left = known && value < max ? repairLeft(part) : null;
    const label = joined([
      name,
      moduleCondition(t, part, known),
      left !== null && t("Galleon.repairLeft", { count: left }),
      state.sheltered && t("Galleon.sheltered"),
      face !== null && t("Galleon.face", { face, sides: faces.length }),
      weapon?.name,
      weapon && state.masked && t("Galleon.masked"),
      cargoOf(context, ship, part),
    ]);
    const looks = known ? `${value}/${max}` : t(`Hull.${hullState(part)}`);
    return {
      id,
      name,
      img,
      label,
      row: row - first("row") + 1,
      column: column - first("column") + 1,
      state: hullState(part),
      reading: works(part) ? looks : t("Galleon.outShort"),
      percent: known ? Math.round((100 * value) / max) : null,
      repairLeft: left,
      face,
      sheltered: state.sheltered,
      burning: state.burning,
      weapon: weapon ? { name: weapon.name, img: weapon.img, masked: state.masked } : null,
      flammable: state.flammable && !state.burning && knowsCargo(context, ship, part),
      doors: { fore: isBuilt({ row, column: column + 1 }), starboard: isBuilt({ row: row + 1, column }) },
      picked: id === picked,
    };
  });
  const extent = (axis: keyof Cell): number => Math.max(1, ...tiles.map((tile) => tile[axis]));
  return {
    id: ship.id,
    name: ship.name,
    status: statusText(t, ship),
    rows: extent("row"),
    columns: extent("column"),
    tiles,
  };
}
