import type { VesselRef } from "../../engine/events.ts";
import type { Position } from "../../rulesets/3e/hexes/hex.ts";
import type { ShipViewContext } from "../../rulesets/3e/views/context.ts";
import { overlayFor, type Shade } from "../../rulesets/3e/views/overlay.ts";
import type { Summary } from "../../rulesets/3e/views/summary.ts";
import { terrainPictures } from "../../rulesets/3e/views/terrain.ts";
import { conditionIcon } from "../../ui/assets.ts";
import type { FleetRow } from "../fleet.ts";
import type { Table } from "../table.ts";
import { part, render } from "../templates.ts";
import {
  centreOf,
  type Frame,
  frameAround,
  isNear,
  placeInHex,
  type Point,
  RADIUS,
  surroundings,
} from "./geometry.ts";

const MOST_ICONS = 5;
const ICON_SPACING = 21;
const NAME_OFFSET = 66;

type Placed = FleetRow & { position: Position; summary: Summary };

type Token = Placed & Point & { nameY: number; icons: { img: string; x: number }[] };

let frame: Frame | null = null;

function tokenOf(ship: Placed, fleet: readonly Placed[]): Token {
  const { q, r } = ship.position;
  const sharing = fleet.filter(({ position }) => position.q === q && position.r === r);
  const place = placeInHex(ship.position, sharing.indexOf(ship), sharing.length);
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

/** A line for each attack in the latest command, from where the ships now are. */
function tracersOf({ local }: Table, tokens: readonly Token[]): object[] {
  const tokenFor = ({ id }: VesselRef): Token | undefined => tokens.find((token) => token.id === id);
  const attacks = local.history.at(-1)?.events.filter((event) => event.type === "attack") ?? [];
  return attacks
    .map(({ ship, target, hit }) => ({ from: tokenFor(ship), to: tokenFor(target), hit }))
    .filter(({ from, to }) => from && to);
}

function shadesOf({ shown }: Table, weaponId: string | null): Shade[] {
  const ship = shown?.context.battle.ships[shown.ship.id];
  return shown && ship ? overlayFor(shown.context as ShipViewContext, ship, weaponId) : [];
}

/** Shades a weapon's arc and range bands, or with none named the hexes that the ship can reach. */
export function drawOverlay(table: Table, weaponId: string | null): void {
  const shades = shadesOf(table, weaponId)
    .map((shade) => ({ ...shade, ...centreOf(shade), reachable: weaponId === null }))
    .filter((shade) => !frame || isNear(frame, shade));
  part("overlay").innerHTML = render("practice/overlay", { shades });
}

export function drawMap(table: Table, fleet: readonly FleetRow[]): void {
  const placed = fleet.flatMap((row): Placed[] => {
    const position = table.context.battle.ships[row.id]?.position;
    return position && !row.fled ? [{ ...row, position, summary: row.summary as Summary }] : [];
  });
  frame = frameAround([...placed.map(({ position }) => position), ...shadesOf(table, null)], frame);
  const tokens = placed.map((ship) => tokenOf(ship, placed));
  part("map").innerHTML = render("practice/map", {
    frame,
    grid: surroundings(frame),
    terrain: terrainPictures(table.context.battle.terrain)
      .map((picture) => ({
        ...picture,
        ...centreOf(picture),
        half: RADIUS * picture.size,
        width: 2 * RADIUS * picture.size,
      }))
      .filter((picture) => !frame || isNear(frame, picture)),
    tokens,
    tracers: tracersOf(table, tokens),
  });
}
