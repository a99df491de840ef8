// The scene that a deck fight is played on, and where its people can stand.
import { differenceBy, maxBy, sumBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import { mapOfFight } from "../../../rulesets/3e/boarding/fights.ts";
import { shipsOnMap } from "../../../rulesets/3e/boarding/maps.ts";
import { grappleWith } from "../../../rulesets/3e/damage/conditions.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { layOutDecks, MOST_DECKS, placeGiver, type Stander } from "../../../rulesets/3e/views/deck/layout.ts";
import type { Point } from "../../../rulesets/3e/views/deck/pieces.ts";
import { deckScene, furnishings, pinned, pixelsOf, type SceneLayout } from "../../deck/scene.ts";
import { t } from "../../i18n.ts";
import { creation, deletion, type WorldDocument } from "../../store/documents.ts";
import { type FightRecord, sceneOf } from "./record.ts";

export interface Ground {
  /** It may be yet to be created, by `made`. */
  scene: Scene.Implementation;
  made: DocumentChange[];
  /** The ships whose people stand there already or are about to. */
  ships: Ship[];
  decks: NonNullable<FightRecord["decks"]>;
  /** How many squares there are to stand on. */
  room: number;
  place(who: Stander, home: Ship): Point;
}

function isOccupied({ tokens }: Scene.Implementation, { x, y }: Point): boolean {
  return tokens.some(({ _source }) => _source.x === x && _source.y === y);
}

/** Someone whose own deck is not drawn comes over the rail of the first that is. With no room left, tokens overlap. */
function onDecks(scene: Scene.Implementation, layout: SceneLayout): Pick<Ground, "room" | "place"> {
  const give = placeGiver(layout);
  const isDrawn = (id: string): boolean => layout.decks.some(({ ship }) => ship.id === id);
  const place = (who: Stander, home: Ship): Point => {
    const ship = [who.ship, home.id].find(isDrawn) ?? layout.decks[0]?.ship.id ?? "";
    const square = give(ship === who.ship ? who : { ...who, ship, post: "deck" });
    const point = pixelsOf(layout, square ?? { x: 0, y: 0 });
    return square && isOccupied(scene, point) ? place(who, home) : point;
  };
  return { room: sumBy(layout.decks, ({ plan }) => plan.open.length) - scene.tokens.size, place };
}

/** The ship that most of the others are grappled to lies second, so that it has a neighbour on either side. */
function sideBySide(ships: Ship[]): Ship[] {
  const hub = maxBy(ships, (ship) => ships.filter((other) => grappleWith(ship, other)).length);
  return hub && ships.length > 2 ? ships.filter((ship) => ship !== hub).toSpliced(1, 0, hub) : ships;
}

function outlinesOf(layout: SceneLayout): Ground["decks"] {
  return layout.decks.map(({ ship, x, y, width, height }) => {
    const [from, to] = [pixelsOf(layout, { x, y }), pixelsOf(layout, { x: x + width, y: y + height })];
    return { ship: ship.id, ...from, width: to.x - from.x, height: to.y - from.y };
  });
}

export function drawnGround(ships: Ship[], sceneId: string): Ground {
  const layout = layOutDecks(sideBySide(ships));
  const names = game.i18n.getListFormatter().format(ships.map(({ name }) => name));
  const data = { ...deckScene(layout, t("Boarding.sceneName", { names })), _id: sceneId };
  const scene = new Scene.implementation(structuredClone(data) as never);
  const decks = outlinesOf(layout);
  return { scene, made: [creation(`Scene.${sceneId}`, data)], ships, decks, ...onDecks(scene, layout) };
}

/** What tells one tile or wall of a deck from another. */
function likeness(source: object): string {
  const paths = [["c"], ["x"], ["y"], ["texture", "src"], ["texture", "tint"]];
  return paths.map((path) => valueAt(source, path)).join();
}

/** Changes only the tiles and walls in which two layouts differ, so that the GM's own changes stay. */
function redrawing(scene: Scene.Implementation, before: SceneLayout, after: SceneLayout): DocumentChange[] {
  const [old, wanted] = [furnishings(before), furnishings(after)];
  return (["tiles", "walls"] as const).flatMap((kind) => {
    const type = kind === "tiles" ? "Tile" : "Wall";
    const stale = new Set(differenceBy(old[kind], wanted[kind], likeness).map(likeness));
    const present: WorldDocument[] = scene[kind].contents;
    return [
      ...differenceBy(wanted[kind], old[kind], likeness).map((data) =>
        creation(`${scene.uuid}.${type}.${data._id}`, data),
      ),
      ...present.filter(({ _source }) => stale.has(likeness(_source))).map(deletion),
    ];
  });
}

/**
 * The drawn scene of a fight that more ships join. Each is laid at the end that is nearer to the ship it has grappled,
 * or else at the other. One that fits at neither is not drawn. `anchor` is where one of the `drawn` decks lies.
 */
export function widenedGround(
  scene: Scene.Implementation,
  ships: Ship[],
  drawn: Ship[],
  anchor: Ground["decks"][number],
): Ground {
  const lay = (row: Ship[]): SceneLayout => {
    const layout = layOutDecks(row);
    return pinned(layout, layout.decks.find(({ ship }) => ship.id === anchor.ship) ?? layout.bounds, anchor);
  };
  const { width, height } = scene.dimensions;
  const fits = (row: Ship[]): boolean =>
    row.length <= MOST_DECKS &&
    outlinesOf(lay(row)).every(
      (deck) => deck.x >= 0 && deck.y >= 0 && deck.x + deck.width <= width && deck.y + deck.height <= height,
    );
  let row = drawn;
  for (const ship of ships.filter(({ slot }) => !slot?.deckMap)) {
    const ends = [
      [...row, ship],
      [ship, ...row],
    ];
    const held = row.findIndex((other) => grappleWith(ship, other));
    row = (held >= 0 && held < (row.length - 1) / 2 ? ends.toReversed() : ends).find(fits) ?? row;
  }
  const layout = lay(row);
  const made = redrawing(scene, lay(drawn), layout);
  return { scene, made, ships, decks: outlinesOf(layout), ...onDecks(scene, layout) };
}

/** How many people stand abreast on a scene whose decks are not known. */
const RANK = 8;

/** Each ship's people stand in ranks by the middle of the scene, on alternate sides of it, for the GM to move. */
function inRanks(scene: Scene.Implementation, ships: Ship[]): Ground["place"] {
  const { grid, dimensions } = scene;
  const middle = grid.getOffset({ x: dimensions.width / 2, y: dimensions.height / 2 });
  const filled = [0, 0];
  const place = (home: Ship): Point => {
    const side =
      Math.max(
        0,
        ships.findIndex(({ id }) => id === home.id),
      ) % 2;
    const number = filled[side] ?? 0;
    filled[side] = number + 1;
    // A scene with no grid counts its offsets in pixels.
    const step = grid.type === CONST.GRID_TYPES.GRIDLESS ? grid.size : 1;
    const i = middle.i + (side * 2 - 1) * (1 + Math.floor(number / RANK)) * step;
    const { x, y } = grid.getTopLeftPoint({ i, j: middle.j + ((number % RANK) - RANK / 2) * step });
    const point = { x: Math.round(x), y: Math.round(y) };
    return isOccupied(scene, point) ? place(home) : point;
  };
  return (_who, home) => place(home);
}

/** A scene whose decks are not known, such as one of the GM's own. */
export function givenGround(scene: Scene.Implementation, ships: Ship[]): Ground {
  return { scene, made: [], ships, decks: [], room: Infinity, place: inRanks(scene, ships) };
}

/** The deck fight that these ships would join, since one of them has boarded or grappled a ship in it. */
export function fightBeside(
  { battle }: ShipContext,
  ships: readonly Ship[],
): Combat.Implementation | undefined {
  const ids = ships.flatMap((ship) => [
    mapOfFight(battle, ship)?.id,
    ...shipsOnMap(battle).map((other) => grappleWith(ship, other) && other.slot.deckMap.id),
  ]);
  return ids.map((id) => game.combats.get(id || "")).find(sceneOf);
}
