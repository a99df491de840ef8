// The ships on the map, and the marks of what has just happened to them.
import { uniq } from "es-toolkit";
import type { VesselRef } from "../../engine/events.ts";
import type { Played } from "../../referee/local-battle.ts";
import { distance, type Hex, type Position } from "../../engine/hex.ts";
import { grappledBy } from "../../rulesets/3e/damage/conditions.ts";
import type { Summary } from "../../rulesets/3e/views/panel/summary.ts";
import { conditionIcon } from "../../ui/assets.ts";
import { iconAt, markAt, PLATE, type Plate, plateOf, RING, SIDE_MARKS } from "../../ui/dom/map-shapes.ts";
import { signed } from "../../ui/i18n.ts";
import { type Berth, type Disc, layOutMap, leaderOf, ropeOf } from "../../ui/map-layout.ts";
import type { Table } from "../battle/table.ts";
import type { FleetRow } from "../views/fleet.ts";
import { t } from "../words.ts";
import { centreOf, type Frame, HEX, type Point } from "./geometry.ts";

const MOST_ICONS = 6;
/** In the units of a ship's ring. */
const ICON = 56;
const HULL_BAR = 110;
/** However far out the camera is, a ship's room is at least so many pixels across. */
const LEAST_SPAN = 44;

export type Placed = FleetRow & { position: Position; summary: Summary; tons: number; grappled: string[] };

export interface Token extends Placed, Disc {
  /** Of the shapes in the template, which are drawn for a ring of radius `RING`. */
  scale: number;
  degrees: number;
  markPath: string;
  markAt: Point;
  /** Null where there is no room for it. `x` and `y` are its left end, from the ship. */
  plate: (Plate & Point & { leader: [Point, Point] }) | null;
  bar: number | null;
  icons: (Point & { img: string })[];
  /** Whether the ship on show can sail into its hex. */
  reachable: boolean;
}

interface Marks {
  tracers: { from?: Point; to?: Point; hit: boolean }[];
  losses: (Point & { text: string; hit: boolean })[];
}

/** Each bow's angle as last drawn, so that a ship turns the short way round. */
const bows = new Map<string, number>();

function bowOf({ id, summary }: Placed): number {
  const wanted = summary.heading?.degrees ?? 0;
  const degrees = wanted + 360 * Math.round(((bows.get(id) ?? wanted) - wanted) / 360);
  bows.set(id, degrees);
  return degrees;
}

export function placedOf({ local }: Table, fleet: readonly FleetRow[]): Placed[] {
  return fleet.flatMap((row) => {
    const ship = local.battle.ships[row.id];
    if (!ship?.position || row.fled) return [];
    const { position, tons } = ship;
    return { ...row, position, tons, grappled: grappledBy(ship), summary: row.summary as Placed["summary"] };
  });
}

/** The ships as they are drawn, and the lines of their grapples. `pixel` is the map's units to one of the screen's. */
export function tokensOf(
  fleet: readonly Placed[],
  reach: readonly Hex[],
  pixel: number,
  frame: Frame,
): { tokens: Token[]; ropes: [Point, Point][] } {
  const ships = fleet.map((ship) => ({
    ...ship,
    ...centreOf(ship.position),
    hex: centreOf(ship.position),
    span: Math.max(HEX, LEAST_SPAN * pixel),
    nameWidth: plateOf(ship.name, true).width * pixel,
    prominent: ship.active || ship.targeted || ship.shown,
  }));
  const view = { ...frame, x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const { berths, grapples } = layOutMap(ships, { hex: HEX, nameHeight: PLATE.height * pixel, view });
  const berthOf = (id: string): Berth => berths.get(id) as Berth;
  const own = fleet.find(({ shown }) => shown);
  const tokens = fleet.map((ship) => {
    const { name, ...disc } = berthOf(ship.id);
    const isHere = (hex: Hex): boolean => distance(hex, ship.position) === 0;
    const { conditions, hull } = ship.summary;
    const pictures = ship.wrecked ? [conditionIcon("wrecked")] : conditions.map(({ img }) => img);
    return {
      ...ship,
      ...disc,
      scale: disc.radius / RING,
      degrees: bowOf(ship),
      markPath: SIDE_MARKS[ship.mark] ?? "",
      markAt: markAt(ship.summary.heading?.degrees ?? 0),
      plate: name && {
        ...plateOf(ship.name, true),
        x: name.x - name.width / 2,
        y: name.y,
        leader: leaderOf(disc.radius, name),
      },
      bar: hull && (HULL_BAR * Math.max(0, hull.percent)) / 100,
      icons: uniq(pictures)
        .slice(0, MOST_ICONS)
        .map((img, index) => ({ img, ...iconAt(index, ICON) })),
      reachable: !(own && isHere(own.position)) && reach.some(isHere),
    };
  });
  return { tokens, ropes: grapples.map(([from, to]) => ropeOf(berthOf(from), berthOf(to))) };
}

/** The entries since the player's last order, which is one of them: what they may not have taken in yet. */
function latest(table: Table): number {
  const { local, context } = table;
  const isOwn = ({ command: { ship } }: Played): boolean => ship === undefined || context.viewer.owns(ship);
  return Math.max(0, local.history.findLastIndex(isOwn));
}

/** A line for each recent attack, from where the ships now are, and on each ship what it lost. */
export function marksOf(table: Table, tokens: readonly Token[]): Marks {
  const { history, opening, battle } = table.local;
  const since = latest(table);
  const before = history[since - 1]?.battle ?? opening.battle;
  const tokenFor = ({ id }: VesselRef): Token | undefined => tokens.find((token) => token.id === id);
  const attacks = history
    .slice(since)
    .flatMap(({ events }) => events.filter((event) => event.type === "attack"));
  const tracers = attacks
    .map(({ ship, target, hit }) => ({ from: tokenFor(ship), to: tokenFor(target), hit }))
    .filter(({ from, to }) => from && to);
  const losses = tokens.flatMap(({ id, x, y, radius, summary }) => {
    const lost = (before.ships[id]?.hull.value ?? 0) - (battle.ships[id]?.hull.value ?? 0);
    const shots = attacks.filter(({ target }) => target.id === id);
    const hit = lost > 0 || shots.some((shot) => shot.hit);
    const text = lost > 0 && summary.hull ? signed(-lost) : t(hit ? "Practice.hit" : "Practice.miss");
    return hit || shots.length > 0 ? { x: x + radius, y: y - radius, text, hit } : [];
  });
  return { tracers, losses };
}
