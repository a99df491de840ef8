// The deck plan as its builder sees it.
import { type Cell, CELLS, PLAN, sameCell } from "../../rulesets/galleon/cells.ts";
import { deckOf } from "../../rulesets/galleon/modules.ts";
import { planWarnings } from "../../rulesets/galleon/plan.ts";
import type { Galleon, Module } from "../../rulesets/galleon/state.ts";
import { capacityOf, MODULE_KINDS } from "../../rulesets/galleon/tables.ts";
import { planOf, type Tile, type ViewerContext } from "../../rulesets/galleon/views/plan.ts";
import { asset } from "../../ui/assets.ts";
import { explain } from "../../ui/i18n.ts";
import { storedOf } from "../data/models.ts";
import { refitLock } from "../documents/refit-guard.ts";
import { t } from "../i18n.ts";
import type { ItemRow } from "../sheets/base/fields.ts";
import { itemsOf, type VesselActor, vesselOf } from "../store/actors.ts";

interface PlanEditorView {
  rows: number;
  columns: number;
  count: string;
  overfull: boolean;
  problems: string[];
  /** Why the plan cannot be changed. */
  locked: string | null;
  spaces: (Cell & { cell: number })[];
  tiles: (Tile & { uuid?: string; cell: number })[];
  palette: { kind: string; name: string; img: string }[];
  modules: ItemRow[];
  weapons: (ItemRow & { canShift: boolean })[];
}

/** A space is named in the page by its place in `CELLS`. */
function numbered(cell: Cell): number {
  return CELLS.findIndex((one) => sameCell(one, cell));
}

export function planEditorView(viewing: ViewerContext, actor: VesselActor): PlanEditorView {
  const ship = vesselOf<Galleon>(actor);
  const built = Object.values(ship.modules);
  const most = capacityOf(ship.size).modules;
  const items = itemsOf(actor, "module");
  const decks = built.filter(({ kind }) => kind === "weapons-deck").length;
  const overfull = items.length > most;
  const locked = actor.isOwner ? refitLock(actor) : null;
  return {
    ...PLAN,
    count: t("Galleon.moduleCount", { count: items.length, most }),
    overfull,
    problems: planWarnings(ship).map((warning) => explain(t, warning)),
    locked: locked && explain(t, locked),
    spaces: CELLS.filter((cell) => !built.some((module) => sameCell(module, cell))).map((cell) => ({
      row: cell.row + 1,
      column: cell.column + 1,
      cell: numbered(cell),
    })),
    tiles: planOf(viewing, ship, null, { row: 0, column: 0 }).tiles.map((tile) => ({
      ...tile,
      uuid: actor.items.get(tile.id)?.uuid,
      cell: numbered({ row: tile.row - 1, column: tile.column - 1 }),
    })),
    palette: MODULE_KINDS.map((kind) => ({
      kind,
      name: t(`ModuleKind.${kind}`),
      img: asset(`modules/${kind}`),
    })),
    modules: items.map((item) => ({
      item,
      detail: t("Galleon.quality", { quality: storedOf<Module>(item).quality }),
    })),
    weapons: itemsOf(actor, "weapon").map((item) => {
      const deck = deckOf(ship, item.id ?? "");
      return {
        item,
        detail: deck?.module.name,
        warning: !deck && t("Refusal.Galleon.unmounted", { weapon: item.name }),
        canShift: actor.isOwner && !actor.pack && !locked && decks > Number(!!deck),
      };
    }),
  };
}
