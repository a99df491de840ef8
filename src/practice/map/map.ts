import type { Position } from "../../rules/hex.ts";
import { conditionIcon } from "../../views/assets.ts";
import { overlayFor, type Shade } from "../../views/overlay.ts";
import type { ShipView } from "../fleet.ts";
import type { Table } from "../table.ts";
import { part, render } from "../templates.ts";
import { berth, centreOf, type Frame, frameAround, surroundings } from "./geometry.ts";

const MOST_ICONS = 5;
const ICON_SPACING = 21;
const NAME_OFFSET = 68;

type Placed = ShipView & { position: Position };

let frame: Frame | null = null;

function tokenOf(ship: Placed, fleet: readonly Placed[]): object {
  const { q, r } = ship.position;
  const sharing = fleet.filter(({ position }) => position.q === q && position.r === r);
  const place = berth(ship.position, sharing.indexOf(ship), sharing.length);
  const conditions = ship.wrecked
    ? [conditionIcon("wrecked")]
    : ship.summary.conditions.map(({ img }) => img);
  const icons = [...new Set(conditions)].slice(0, MOST_ICONS);
  return {
    ...ship,
    ...place,
    nameY: place.y + (place.y < centreOf(ship.position).y ? -NAME_OFFSET : NAME_OFFSET) * place.scale,
    icons: icons.map((img, at) => ({ img, x: ICON_SPACING * (at - icons.length / 2) })),
  };
}

function shadesOf({ look, ship }: Table, weaponId: string | null): Shade[] {
  return ship ? overlayFor(look, ship, weaponId) : [];
}

/** Shades a weapon's arc and range bands, or with none named the hexes that the ship can reach. */
export function drawOverlay(table: Table, weaponId: string | null): void {
  const shades = shadesOf(table, weaponId).map((shade) => ({ ...shade, ...centreOf(shade) }));
  part("overlay").innerHTML = render("practice/overlay", { shades });
}

export function drawMap(table: Table, fleet: readonly ShipView[]): void {
  const placed = fleet.filter((ship): ship is Placed => ship.position !== null && !ship.fled);
  frame = frameAround([...placed.map(({ position }) => position), ...shadesOf(table, null)], frame);
  const tokens = placed.map((ship) => tokenOf(ship, placed));
  part("map").innerHTML = render("practice/map", { frame, grid: surroundings(frame), tokens });
}
