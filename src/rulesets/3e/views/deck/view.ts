// A deck as the model of `templates/deck/plan.hbs`, which draws it as SVG.
import { round, uniq } from "es-toolkit";
import type { Translate } from "../../../../ui/i18n.ts";
import { FEET_PER_SQUARE } from "./hull.ts";
import { type DeckLayout, layOutDecks } from "./layout.ts";
import { type Box, channelsOf, middleOf, type Piece, pictureOf, type Point } from "./pieces.ts";
import type { DeckShip } from "./plan.ts";

interface PictureView extends Box {
  href: string;
  transform: string;
  /** The id of the filter that tints it, if one does. */
  filter: string;
}

/** Someone who is shown on a square. */
export interface Mark extends Point {
  name: string;
  /** A portrait, or else a few letters or a number. */
  img: string;
  text: string;
  /** The letter under which their post is listed. */
  key: string;
  kind: "named" | "hands" | "boarder";
}

export interface DeckView {
  /** Starts the ids in the markup, so that two plans on one page keep their own filters. */
  id: string;
  label: string;
  /** What is shown. The marks are placed within this, and the rest is turned by `turn` degrees first. */
  bounds: Box;
  turn: number;
  pictures: PictureView[];
  tints: { id: string; matrix: string }[];
  /** The squares of the deck, as a path. */
  grid: string;
  marks: Mark[];
}

function tintMatrix(tint: string): string {
  const [red, green, blue] = channelsOf(tint).map((channel) => round(channel / 255, 3));
  return `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`;
}

function pictureView(piece: Piece, filter: string): PictureView {
  const { width, height, rotation = 0, flipX, flipY } = piece;
  const { x, y } = middleOf(piece);
  const transform = `translate(${round(x, 3)} ${round(y, 3)}) rotate(${rotation}) scale(${flipX ? -1 : 1} ${flipY ? -1 : 1})`;
  return { href: pictureOf(piece), x: -width / 2, y: -height / 2, width, height, transform, filter };
}

export function layoutView(t: Translate, { bounds, decks, pieces }: DeckLayout): DeckView {
  const id = `deck-${decks.map(({ ship }) => ship.id.replaceAll(/\W/g, "")).join("-")}`;
  const filterId = (tint?: string): string => (tint ? `${id}-${tint.slice(1)}` : "");
  const labels = decks.map(({ ship, width, height }) =>
    t("DeckPlan.label", { name: ship.name, keel: width * FEET_PER_SQUARE, beam: height * FEET_PER_SQUARE }),
  );
  return {
    id,
    label: labels.join(" "),
    bounds,
    turn: 0,
    pictures: pieces.map((piece) => pictureView(piece, filterId(piece.tint))),
    tints: uniq(pieces.flatMap(({ tint }) => tint ?? [])).map((tint) => ({
      id: filterId(tint),
      matrix: tintMatrix(tint),
    })),
    grid: decks
      .flatMap((deck) => deck.plan.open.map(({ x, y }) => `M${deck.x + x} ${deck.y + y}h1v1h-1z`))
      .join(""),
    marks: [],
  };
}

/** One ship's deck, with nobody on it. */
export function emptyDeckView(t: Translate, ship: DeckShip): DeckView {
  return layoutView(t, layOutDecks([ship]));
}
