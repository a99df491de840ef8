import { type Battle, hasLeft, isUnderWay, isWrecked } from "../battle/state/battle.ts";
import type { Ship } from "../battle/state/ship.ts";
import { orderOfBattle } from "../battle/turns/order.ts";
import { standings } from "../tactics/standing.ts";
import { type Summary, summaryOf } from "../views/summary.ts";
import type { Table } from "./table.ts";
import { say } from "./words.ts";

const SIDE_COLOURS = 6;

/** A ship as the order of battle and the map show it. */
export interface ShipView extends Pick<Ship, "id" | "name" | "img" | "side" | "position"> {
  colour: number;
  initiative: number | null;
  active: boolean;
  shown: boolean;
  targeted: boolean;
  wrecked: boolean;
  fled: boolean;
  summary: Summary;
}

type Sided = Pick<Ship, "side" | "name">;

function sideOf(ship: Sided): string {
  return ship.side || ship.name;
}

export function colourOf(ship: Sided, all: readonly Sided[]): number {
  return [...new Set(all.map(sideOf))].indexOf(sideOf(ship)) % SIDE_COLOURS;
}

/** Every ship, in the order of battle and then those outside it. */
export function fleetOf({ look, ship: shown, selection }: Table): ShipView[] {
  const { battle } = look;
  const ships = Object.values(battle.ships);
  return [...orderOfBattle(battle), ...ships.filter(({ slot }) => slot === null)].map((ship) => {
    const { id, name, img, side, position } = ship;
    return {
      id,
      name,
      img,
      side,
      position,
      colour: colourOf(ship, ships),
      initiative: ship.slot?.initiative ?? null,
      active: id === battle.order.active,
      shown: id === shown?.id,
      targeted: id === selection.target,
      wrecked: isWrecked(ship),
      fled: hasLeft(ship),
      summary: summaryOf(look, ship),
    };
  });
}

/** Who has won, or blank while enemies still face each other. */
export function verdictOf(battle: Battle): string {
  const ships = standings(battle);
  const [first, ...others] = ships.filter(({ out }) => !out);
  if (!isUnderWay(battle) || !ships.some(({ out }) => out)) return "";
  if (!first) return say("Practice.drawn");
  return others.some(({ side }) => side !== first.side) ? "" : say("Practice.won", { side: first.sideName });
}
