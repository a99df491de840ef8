import type { TerrainKind } from "../../../../src/engine/state/terrain.ts";
import type { BattleEvent } from "../../../../src/engine/events.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { cardFor, screenFor } from "../../../ui/secrets/readers.ts";
import type { Table } from "../../../support/table.ts";

export function patch(kind: TerrainKind, ...hexes: [q: number, r: number][]) {
  return { kind, hexes: hexes.map(([q, r]) => ({ q, r })) };
}

/** Hexes on the line dead ahead of a ship at the origin. */
export function ahead(kind: TerrainKind, ...distances: number[]) {
  return patch(kind, ...distances.map((r): [number, number] => [0, r]));
}

/** The wasp's panel with the squid targeted, and its overlay. */
export function waspScreen({ battle }: Pick<Table, "battle">) {
  const { panels, reach } = screenFor(GM, battle, "wasp");
  return { panel: panels[1], reach };
}

/** Every word on the GM's card for the latest command. */
export function cardText({ battle, events }: { battle: Table["battle"]; events: BattleEvent[] }) {
  return JSON.stringify(cardFor(GM, battle, events));
}
