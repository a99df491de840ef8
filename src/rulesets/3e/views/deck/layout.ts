// Ships that lie side by side, with planks and lines across, and the squares on which their people stand.
import { minBy, range, sortBy, windowed } from "es-toolkit";
import { ownEntry } from "../../../../engine/plain-data.ts";
import { endOutlines, waistOf } from "./hull.ts";
import {
  boundsOf,
  type Box,
  boxAround,
  channelsOf,
  distance,
  keyOf,
  LAYERS,
  LEEWAY,
  middleOf,
  moved,
  type Piece,
  type Point,
  type Rail,
  squareAt,
  squaresOf,
  tintOf,
} from "./pieces.ts";
import { type DeckPlan, deckPlan, type DeckShip, PLANKS_APART } from "./plan.ts";

/** The most ships that one map holds. */
export const MOST_DECKS = 6;

/** The squares of void between two ships. */
const GAP = 2;

const MOST_PLANKS = 3;

/** The columns in which grappling lines cross, counted from the middle plank. */
const LINES = [-10, -6, -1.5, 1.5, 6, 10];

/** A ship's deck, and the box that its keel and beam take up in the layout. */
export interface PlacedDeck extends Box {
  ship: DeckShip;
  plan: DeckPlan;
}

export interface DeckLayout {
  /** All that is drawn. Its corner is not at 0, 0. */
  bounds: Box;
  decks: PlacedDeck[];
  /** From the bottom up. */
  pieces: Piece[];
  rails: Rail[];
  planks: Box[];
}

function openSquares(deck: PlacedDeck): Point[] {
  return deck.plan.open.map((square) => moved(square, deck));
}

/** The columns in which two ships both have straight sides. */
function sharedColumns(decks: PlacedDeck[]): number[] {
  const from = Math.max(...decks.map(({ x, plan }) => x + waistOf(plan.hull).from));
  return range(from, Math.min(...decks.map(({ x, plan }) => x + waistOf(plan.hull).to)));
}

/** The gangways are in column 0, so there is always a plank there. Others go where both ends are clear. */
function planksBetween(upper: PlacedDeck, lower: PlacedDeck): Box[] {
  const y = upper.y + upper.height;
  const open = new Set([upper, lower].flatMap(openSquares).map(keyOf));
  const isClear = (x: number): boolean =>
    [y - 1, lower.y].every((row) => open.has(keyOf({ x, y: row }))) &&
    [upper, lower].every((deck) => !deck.plan.cluttered.includes(x - deck.x));
  const columns = [0];
  for (const x of sharedColumns([upper, lower]).sort((a, b) => Math.abs(a) - Math.abs(b)))
    if (isClear(x) && columns.every((other) => Math.abs(other - x) >= PLANKS_APART)) columns.push(x);
  return columns.slice(0, MOST_PLANKS).map((x) => ({ x, y, width: 1, height: GAP }));
}

/** Grappling lines, which slant between the planks and are thrown from each ship in turn. */
function linesBetween(upper: PlacedDeck, lower: PlacedDeck, planks: Box[]): Piece[] {
  const y = lower.y - GAP / 2;
  const shared = sharedColumns([upper, lower]);
  const clear = LINES.filter(
    (x) => shared.includes(Math.trunc(x)) && planks.every((plank) => Math.abs(plank.x - x) > 1),
  );
  return (clear.length > 0 ? clear : [-0.8, 0.8]).map((x, index) => ({
    ...boxAround({ x: x + 0.5, y }, 0.8, GAP + 1.2),
    art: "fitting/line",
    layer: "crossing",
    rotation: (index % 2) * 180 + (clear.length > 0 ? ([13, -8, -12, 9][index % 4] ?? 0) : 0),
  }));
}

/** A ship's rails, which are open where a plank meets them. */
function railsOf(deck: PlacedDeck, planks: Box[]): Rail[] {
  const { hull, rails } = deck.plan;
  const { from, to } = waistOf(hull);
  const sides = [0, hull.beam].flatMap((y) => {
    const meeting = planks.filter((plank) => [plank.y, plank.y + plank.height].includes(deck.y + y));
    const gaps = meeting
      .flatMap(({ x }) => [x - deck.x - LEEWAY, x - deck.x + 1 + LEEWAY])
      .sort((a, b) => a - b);
    const stretches = windowed([from, ...gaps, to], 2, 2);
    return stretches.map((ends) => ends.map((x) => ({ x, y })));
  });
  const ends = endOutlines(hull).flatMap((outline) => windowed(outline, 2));
  return [...sides, ...ends, ...rails].map((rail) => rail.map((point) => moved(point, deck)) as Rail);
}

function plankRails({ x, y, height }: Box): Rail[] {
  return [x - LEEWAY, x + 1 + LEEWAY].map((edge) => [
    { x: edge, y },
    { x: edge, y: y + height },
  ]);
}

/** A wing that reaches under the next ship lies in its shadow, so that nobody takes it for a bridge. */
function piecesOf(deck: PlacedDeck, decks: PlacedDeck[]): Piece[] {
  return deck.plan.pieces.map((own) => {
    const piece = moved(own, deck);
    const { y } = middleOf(piece);
    const isBetween =
      (y < deck.y && deck !== decks[0]) || (y > deck.y + deck.height && deck !== decks.at(-1));
    return isBetween && piece.layer === "outboard" && piece.tint
      ? { ...piece, tint: tintOf(channelsOf(piece.tint).map((channel) => channel * 0.36)) }
      : piece;
  });
}

/** Lays one ship or more out from the top down, each joined to the next. All have their bows to the right. */
export function layOutDecks(ships: readonly DeckShip[]): DeckLayout {
  const decks: PlacedDeck[] = [];
  for (const ship of ships) {
    const [plan, above] = [deckPlan(ship), decks.at(-1)];
    const y = above ? above.y + above.height + GAP : 0;
    decks.push({ ship, plan, x: -plan.gangway, y, width: plan.hull.length, height: plan.hull.beam });
  }
  const crossings = (windowed(decks, 2) as [PlacedDeck, PlacedDeck][]).map(([upper, lower]) => {
    const planks = planksBetween(upper, lower);
    return { planks, lines: linesBetween(upper, lower, planks) };
  });
  const planks = crossings.flatMap((crossing) => crossing.planks);
  const pieces = [
    ...decks.flatMap((deck) => piecesOf(deck, decks)),
    ...crossings.flatMap(({ lines }) => lines),
    ...planks.map((plank): Piece => ({
      ...boxAround(middleOf(plank), 1.2, GAP + 1),
      art: "fitting/plank",
      layer: "crossing",
    })),
  ];
  return {
    bounds: boundsOf(pieces),
    decks,
    pieces: sortBy(pieces, [({ layer }) => LAYERS.indexOf(layer)]),
    rails: [...decks.flatMap((deck) => railsOf(deck, planks)), ...planks.flatMap(plankRails)],
    planks,
  };
}

/** Someone who needs a place. */
export interface Stander {
  /** The id of the ship on whose deck they stand. */
  ship: string;
  /** A post of that ship, such as `helm` or a weapon's id. `rail` is where the planks land, for boarders. */
  post: string;
  /** At the rail, the ship that they came from or face. */
  toward?: string;
  /** The squares that they take along each side. */
  size?: number;
}

/** How much further a square counts as being, if it is on another level of the deck than the post. */
const BY_THE_STAIR = 3;

/** Where the planks land on a deck, from the side that faces another ship if one is named. */
function landings({ decks, planks }: DeckLayout, deck: PlacedDeck, toward?: string): Point[] {
  const other = decks.find(({ ship }) => ship.id === toward && ship !== deck.ship);
  const sides = other ? [other.y > deck.y] : [false, true];
  return sides.flatMap((isBelow) => {
    const y = isBelow ? deck.y + deck.height : deck.y;
    return planks.filter((plank) => plank.y + (isBelow ? 0 : GAP) === y).map(({ x }) => ({ x: x + 0.5, y }));
  });
}

/**
 * Gives out standing places, each as near to its post as is free, and never one square twice. When a deck is full,
 * people stand on the planks and the next deck. The answer is null when there is no room at all.
 */
export function placeGiver(layout: DeckLayout): (who: Stander) => Point | null {
  const own = new Map(layout.decks.map((deck) => [deck.ship.id, openSquares(deck)]));
  const all = [...[...own.values()].flat(), ...layout.planks.flatMap(squaresOf)];
  const free = new Set(all.map(keyOf));
  const isSplit = (box: Box): boolean =>
    layout.rails.some(
      ([from, to]) =>
        from.x === to.x &&
        from.x > box.x &&
        from.x < box.x + box.width &&
        from.y < box.y + box.height &&
        to.y > box.y,
    );
  return ({ ship, post, toward, size = 1 }) => {
    const deck = layout.decks.find((one) => one.ship.id === ship);
    if (!deck) return null;
    const { posts } = deck.plan;
    const station = moved(ownEntry(posts, post) ?? posts.deck, deck);
    const atRail = post === "rail" ? landings(layout, deck, toward) : [];
    const goals = atRail.length > 0 ? atRail : [station];
    const side = Math.max(1, Math.ceil(size));
    const boxAt = (square: Point): Box => ({ ...squareAt(square), width: side, height: side });
    const fits = (square: Point): boolean =>
      squaresOf(boxAt(square)).every((one) => free.has(keyOf(one))) && !(side > 1 && isSplit(boxAt(square)));
    const edges = deck.plan.rails.map(([{ x }]) => deck.x + x);
    const walk = (from: Point, to: Point): number =>
      distance(from, to) + BY_THE_STAIR * edges.filter((x) => (from.x - x) * (to.x - x) < 0).length;
    const nearest = (squares: Point[]): Point | undefined =>
      minBy(squares.filter(fits), (square) =>
        Math.min(...goals.map((goal) => walk(middleOf(boxAt(square)), goal))),
      );
    const place = nearest(own.get(ship) ?? []) ?? nearest(all);
    if (!place) return null;
    for (const square of squaresOf(boxAt(place))) free.delete(keyOf(square));
    return place;
  };
}
