import { type Battle, hasLeft, isUnderWay, isWrecked } from "../engine/state/battle.ts";
import { statuses } from "../engine/status.ts";
import { orderOfBattle } from "../engine/turn-order.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { type Summary, summaryOf } from "../rulesets/3e/views/summary.ts";
import type { Table } from "./table.ts";
import { t } from "./words.ts";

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
export function fleetOf({ context, ship: shown, selection }: Table): ShipView[] {
  const { battle } = context;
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
      summary: summaryOf(context, ship),
    };
  });
}

/** Who has won, or blank while enemies still face each other. */
export function verdictOf(battle: Battle): string {
  const ships = statuses(battle);
  const [first, ...others] = ships.filter(({ out }) => !out);
  if (!isUnderWay(battle) || !ships.some(({ out }) => out)) return "";
  if (!first) return t("Practice.drawn");
  return others.some(({ side }) => side !== first.side) ? "" : t("Practice.won", { side: first.sideName });
}
