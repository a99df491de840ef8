// An owner's changes to a deck plan, which need no referee.
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { type Cell, CELLS, freeCell, sameCell } from "../../rulesets/galleon/cells.ts";
import { buildRefusal } from "../../rulesets/galleon/plan.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { MODULE_KINDS, type ModuleKind } from "../../rulesets/galleon/tables.ts";
import { asset } from "../../ui/assets.ts";
import { freeName } from "../../ui/names.ts";
import { refitLock } from "../documents/refit-guard.ts";
import { hasType, host } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { dropRefusal } from "../sheets/actor-sheet.ts";
import { type VesselActor, vesselOf, weaponOf } from "../store/actors.ts";
import { queued } from "../store/edit.ts";

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

async function storePlan(actor: VesselActor, { modules }: Galleon): Promise<void> {
  const updates = Object.entries(modules).map(([_id, { row, column, weapon }]) => ({
    _id,
    system: { row, column, weapon },
  }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

function editPlan(
  actor: VesselActor,
  edit: (ship: Galleon) => Refusal | null | Promise<Refusal | null>,
): Promise<unknown> {
  const apply = async (): Promise<void> => {
    const ship = vesselOf<Galleon>(actor);
    const refused = refitLock(actor) ?? (await edit(ship));
    if (refused) warn(refused);
    else await storePlan(actor, ship);
  };
  // An arrow key may be pressed again before its move is stored, and each edit starts from the last.
  return queued(apply);
}

/** Whatever was there takes the place that it leaves. */
function move({ modules }: Galleon, id: string, to: Cell | undefined): null {
  const moved = modules[id];
  if (!moved || !to) return null;
  const displaced = Object.values(modules).find((other) => sameCell(other, to));
  if (displaced) Object.assign(displaced, { row: moved.row, column: moved.column });
  Object.assign(moved, to);
  return null;
}

function mount({ modules }: Galleon, weaponId: string, cell: Cell | undefined): Refusal | null {
  const all = Object.values(modules);
  const deck = all.find((module) => cell && sameCell(module, cell));
  if (deck?.kind !== "weapons-deck") return refusal("Galleon.notDeck");
  const former = all.find(({ weapon }) => weapon === weaponId);
  if (former) former.weapon = deck.weapon;
  deck.weapon = weaponId;
  return null;
}

async function build(
  actor: VesselActor,
  ship: Galleon,
  data: { name: string; system: { kind: ModuleKind } },
  wanted: Cell | undefined,
): Promise<Refusal | null> {
  const refused = buildRefusal(ship, data.system.kind);
  if (refused) return refused;
  const built = Object.values(ship.modules);
  const cell = wanted && !built.some((module) => sameCell(module, wanted)) ? wanted : freeCell(built);
  const name = freeName(
    data.name,
    built.map((module) => module.name),
  );
  // It gets a new id, so that it inherits nothing from a module that was removed.
  await actor.createEmbeddedDocuments("Item", [
    { ...data, name, system: { ...data.system, ...cell, weapon: null } } as never,
  ]);
  return null;
}

async function arm(
  actor: VesselActor,
  ship: Galleon,
  item: Item.Implementation,
  cell: Cell | undefined,
): Promise<Refusal | null> {
  if (!weaponOf(item).profiles.galleon) return refusal("noFigures", { weapon: item.name });
  const empty = Object.values(ship.modules).filter(
    ({ kind, weapon }) => kind === "weapons-deck" && weapon === null,
  );
  const deck = empty.find((one) => cell && sameCell(one, cell)) ?? empty[0];
  if (!deck) return refusal("Galleon.noFreeDeck", { ship: ship.name });
  const [created] = (await actor.createEmbeddedDocuments("Item", [item.toObject() as never])) ?? [];
  deck.weapon = created?.id ?? null;
  return null;
}

/** A module or a weapon, from elsewhere or from another space of this plan. `space` is a place in `CELLS`. */
export function fitDropped(actor: VesselActor, item: Item.Implementation, space: string): Promise<unknown> {
  const cell = space ? CELLS[Number(space)] : undefined;
  const id = item.parent?.uuid === actor.uuid ? item.id : null;
  return editPlan(actor, (ship) => {
    if (hasType(item, "module"))
      return id ? move(ship, id, cell) : build(actor, ship, item.toObject() as never, cell);
    if (!hasType(item, "weapon")) return dropRefusal(item);
    return id ? mount(ship, id, cell) : arm(actor, ship, item, cell);
  });
}

export function addModule(actor: VesselActor, chosen: string): Promise<unknown> {
  const kind = MODULE_KINDS.find((one) => one === chosen);
  if (!kind) throw new Error(`There is no module of the kind "${chosen}".`);
  const data = {
    type: host.typeName("module"),
    name: t(`ModuleKind.${kind}`),
    img: asset(`modules/${kind}`),
    system: { kind },
  };
  return editPlan(actor, (ship) => build(actor, ship, data, undefined));
}

/** Moves a module one space, by an arrow key. */
export function nudge(actor: VesselActor, id: string, key: string): Promise<unknown> {
  return editPlan(actor, (ship) => {
    const [from, step] = [ship.modules[id], ARROWS[key]];
    const beside = from && step && { row: from.row + step.row, column: from.column + step.column };
    return move(
      ship,
      id,
      CELLS.find((cell) => beside && sameCell(cell, beside)),
    );
  });
}

/** Moves a weapon to the next weapons deck. */
export function shiftWeapon(actor: VesselActor, id: string): Promise<unknown> {
  return editPlan(actor, (ship) => {
    const decks = Object.values(ship.modules).filter(({ kind }) => kind === "weapons-deck");
    return mount(ship, id, decks[(decks.findIndex(({ weapon }) => weapon === id) + 1) % decks.length]);
  });
}
