// The deck plan as its builder sees it.
import { deckOf } from "../../battle/galleon/modules.ts";
import { planWarnings } from "../../battle/galleon/plan.ts";
import { MODULE_KINDS } from "../../rules/galleon/modules.ts";
import { type Cell, CELLS, PLAN, sameCell } from "../../rules/galleon/plan.ts";
import { capacityOf } from "../../rules/galleon/sizes.ts";
import { asset } from "../../views/assets.ts";
import { type Onlooker, planOf } from "../../views/galleon/plan.ts";
import { explain } from "../../views/words.ts";
import { type GalleonActor, itemsOf } from "../state/actors.ts";
import { say } from "../words.ts";
import { galleonOf } from "./actors.ts";
import { refitRefusal } from "./refit-guard.ts";

/** A space is named in the page by its place in `CELLS`. */
function numbered(cell: Cell): number {
  return CELLS.findIndex((one) => sameCell(one, cell));
}

export function yardOf(onlooker: Onlooker, actor: GalleonActor): object {
  const ship = galleonOf(actor);
  const built = Object.values(ship.modules);
  const most = capacityOf(ship.size).modules;
  const items = itemsOf(actor, "module");
  const decks = built.filter(({ kind }) => kind === "weapons-deck").length;
  const overfull = items.length > most;
  const locked = actor.isOwner ? refitRefusal(actor) : null;
  return {
    ...PLAN,
    count: say("Galleon.moduleCount", { count: items.length, most }),
    overfull,
    problems: planWarnings(ship).map((warning) => explain(say, warning)),
    locked: locked && explain(say, locked),
    spaces: CELLS.filter((cell) => !built.some((module) => sameCell(module, cell))).map((cell) => ({
      row: cell.row + 1,
      column: cell.column + 1,
      cell: numbered(cell),
    })),
    tiles: planOf(onlooker, ship, null, { row: 0, column: 0 }).tiles.map((tile) => ({
      ...tile,
      uuid: actor.items.get(tile.id)?.uuid,
      cell: numbered({ row: tile.row - 1, column: tile.column - 1 }),
    })),
    palette: MODULE_KINDS.map((kind) => ({
      kind,
      name: say(`ModuleKind.${kind}`),
      img: asset(`modules/${kind}`),
    })),
    modules: items.map((item) => ({
      item,
      detail: say("Galleon.quality", { quality: item.system.stored.quality }),
    })),
    weapons: itemsOf(actor, "weapon").map((item) => {
      const deck = deckOf(ship, item.id ?? "");
      return {
        item,
        detail: deck?.module.name,
        warning: !deck && say("Refusal.Galleon.unmounted", { weapon: item.name }),
        canShift: actor.isOwner && !actor.pack && !locked && decks > Number(!!deck),
      };
    }),
  };
}
