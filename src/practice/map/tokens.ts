// The ships on the map, and the marks of what has just happened to them.
import { uniq } from "es-toolkit";
import type { VesselRef } from "../../engine/events.ts";
import type { Played } from "../../referee/local-battle.ts";
import { distance, type Hex, type Position } from "../../engine/hex.ts";
import type { Summary } from "../../rulesets/3e/views/panel/summary.ts";
import { conditionIcon } from "../../ui/assets.ts";
import { signed } from "../../ui/i18n.ts";
import type { Table } from "../battle/table.ts";
import type { FleetRow } from "../views/fleet.ts";
import { t } from "../words.ts";
import { centreOf, placeInHex, type Point } from "./geometry.ts";

const MOST_ICONS = 5;
const ICON_SPACING = 21;
const HULL_BAR = 64;

export type Placed = FleetRow & { position: Position; summary: Summary };

export interface Token extends Placed, Point {
  scale: number;
  degrees: number;
  /** Whether its name goes above it, to clear another ship's in the same hex. */
  nameAbove: boolean;
  bar: number | null;
  icons: { img: string; x: number }[];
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
    const position = local.battle.ships[row.id]?.position;
    return position && !row.fled ? { ...row, position, summary: row.summary as Placed["summary"] } : [];
  });
}

export function tokensOf(fleet: readonly Placed[], reach: readonly Hex[]): Token[] {
  return fleet.map((ship) => {
    const isHere = (hex: Hex): boolean => distance(hex, ship.position) === 0;
    const sharing = fleet.filter(({ position }) => isHere(position));
    const place = placeInHex(ship.position, sharing.indexOf(ship), sharing.length);
    const { conditions, hull } = ship.summary;
    const pictures = ship.wrecked ? [conditionIcon("wrecked")] : conditions.map(({ img }) => img);
    const icons = uniq(pictures).slice(0, MOST_ICONS);
    return {
      ...ship,
      ...place,
      degrees: bowOf(ship),
      nameAbove: place.y < centreOf(ship.position).y,
      bar: hull && (HULL_BAR * Math.max(0, hull.percent)) / 100,
      icons: icons.map((img, at) => ({ img, x: ICON_SPACING * (at - icons.length / 2) })),
      reachable: !sharing.some(({ shown }) => shown) && reach.some(isHere),
    };
  });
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
  const losses = tokens.flatMap(({ id, x, y, summary }) => {
    const lost = (before.ships[id]?.hull.value ?? 0) - (battle.ships[id]?.hull.value ?? 0);
    const shots = attacks.filter(({ target }) => target.id === id);
    const hit = lost > 0 || shots.some((shot) => shot.hit);
    const text = lost > 0 && summary.hull ? signed(-lost) : t(hit ? "Practice.hit" : "Practice.miss");
    return hit || shots.length > 0 ? { x, y, text, hit } : [];
  });
  return { tracers, losses };
}
