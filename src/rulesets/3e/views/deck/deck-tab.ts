// A ship's Deck tab: its plan with the bow up, to suit a tall window, and who stands where.
import { groupBy } from "es-toolkit";
import type { Battle } from "../../../../engine/state/battle.ts";
import { sees, type Viewer } from "../../../../engine/viewer.ts";
import { postName, type Translate } from "../../../../ui/i18n.ts";
import { type Fighter, fightersAboard } from "../../crew/fighters.ts";
import { mountedWeapons } from "../../crew/posts.ts";
import type { Ship } from "../../state/ship.ts";
import { DECK_LIMITS, FEET_PER_SQUARE } from "./hull.ts";
import { layOutDecks, placeGiver } from "./layout.ts";
import { boundsOf, type Box, squareAt } from "./pieces.ts";
import { type DeckView, layoutView, type Mark } from "./view.ts";

type Standing = Omit<Mark, "x" | "y"> & { isNamed: boolean };

export interface DeckTab {
  plan: DeckView;
  notes: string[];
  /** The plan in words, so that it can be read without being seen. */
  posts: { key: string; name: string; isBelow: boolean; people: Standing[] }[];
}

/** A to Z, and then AA onward. */
function letterAt(index: number): string {
  return (index < 26 ? "" : letterAt(Math.floor(index / 26) - 1)) + String.fromCodePoint(65 + (index % 26));
}

/** Those of the last two words that are not in lower case, so that a title or an "of" is left out. */
function initialsOf(name: string): string {
  return (name.match(/(?<=^|\s)[^\s\p{Ll}]/gu) ?? [name.charAt(0).toUpperCase()]).slice(-2).join("");
}

function standing(t: Translate, { person, crew, home, aboard }: Fighter, key: string): Standing {
  const kind = home.id === aboard.id ? (person ? "named" : "hands") : "boarder";
  if (!person) {
    const name = t(crew.length === 1 ? "DeckPlan.hand" : "DeckPlan.hands", { count: crew.length });
    return { key, kind, name, isNamed: false, img: "", text: String(crew.length) };
  }
  // Initials tell two people apart better than Foundry's stand-in picture does.
  const hasPortrait = !person.img.startsWith("icons/svg/");
  return {
    key,
    kind,
    name: person.name,
    isNamed: true,
    img: hasPortrait ? person.img : "",
    text: initialsOf(person.name),
  };
}

/** A box as it lies once the plan is turned with its bow up. */
function upright({ x, y, width, height }: Box): Box {
  return { x: y, y: -x - width, width: height, height: width };
}

/** The squares that are shown around the hull. Wings and figureheads reach further, but would leave the deck small. */
const MARGIN = 2;

export function deckTab(t: Translate, viewer: Viewer, battle: Battle, ship: Ship): DeckTab {
  const layout = layOutDecks([ship]);
  const { mounts = [], isCropped } = layout.decks[0]?.plan ?? {};
  // A ship in a compendium is in no battle.
  const aboard = fightersAboard({ ...battle, ships: { ...battle.ships, [ship.id]: ship } }, [ship]);
  const known = aboard.filter(({ home }) => home.id === ship.id || sees(viewer, home));
  const byPlace = groupBy(known, ({ home, post }) => (home.id === ship.id ? post : home.id));
  const order = new Set([
    "helm",
    "captain",
    "relief",
    "lookout",
    ...mountedWeapons(ship),
    ...Object.keys(byPlace),
  ]);
  const give = placeGiver(layout);
  const marks: Mark[] = [];
  const groups = [...order].map((place) => byPlace[place] ?? []).filter((group) => group.length > 0);
  const posts = groups.map((group, index) => {
    const [{ home, post }] = group as [Fighter];
    const [key, isBoarding] = [letterAt(index), home.id !== ship.id];
    const weapon = ship.weapons[post]?.name ?? null;
    const people = group.map((fighter) => standing(t, fighter, key));
    for (const one of people) {
      const square = give({ ship: ship.id, post: isBoarding ? "rail" : post });
      if (square) marks.push({ ...one, ...upright(squareAt(square)) });
    }
    return {
      key,
      name: isBoarding ? t("DeckPlan.boarders", { ship: home.name }) : postName(t, { post, weapon }),
      isBelow: weapon !== null && !mounts.some(({ id }) => id === post),
      people,
    };
  });
  const limits = { keel: DECK_LIMITS.length * FEET_PER_SQUARE, beam: DECK_LIMITS.beam * FEET_PER_SQUARE };
  const notes = [
    t("DeckPlan.scale"),
    (ship.keel === 0 || ship.beam === 0) && t("DeckPlan.guessed"),
    isCropped && t("DeckPlan.cropped", limits),
    marks.length < known.length && t("DeckPlan.crowded"),
  ];
  return {
    plan: { ...layoutView(t, layout), bounds: upright(boundsOf(layout.decks, MARGIN)), turn: -90, marks },
    notes: notes.filter((note) => typeof note === "string"),
    posts,
  };
}
