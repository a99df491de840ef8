// What a ship's figures do not say about its deck: its paint, the shape of its ends, its masts and its carvings.
import { clamp } from "es-toolkit";
import { ownEntry } from "../../../../engine/plain-data.ts";
import type { Material, Ram } from "../../state/constants.ts";
import { type EndShape, halfWidthAt, type Hull } from "./hull.ts";
import { boxAround, type Piece } from "./pieces.ts";

/** Where each carving is fixed, and its size in beams. A side's has a twin, and `along` is its share of the keel. */
export const CARVINGS = {
  feathers: { along: 0.55, width: 1.9, height: 1.3 },
  gauze: { along: 0.58, width: 1.9, height: 1.25 },
  butterfly: { along: 0.52, width: 3.4, height: 1.7 },
  bat: { along: 0.55, width: 1.9, height: 1.1 },
  fins: { along: 0.58, width: 1.3, height: 0.65 },
  legs: { along: 0.52, width: 2, height: 0.95 },
  wheels: { along: 0.5, width: 1.4, height: 0.35 },
  tentacles: { end: "bow", width: 2, height: 1.3 },
  hammer: { end: "bow", width: 1.1, height: 1.9 },
  beast: { end: "bow", width: 1.1, height: 0.8 },
  beak: { end: "bow", width: 1.1, height: 0.62 },
  eyes: { end: "bow", width: 0.9, height: 0.9 },
  claws: { end: "bow", width: 1.3, height: 1.5 },
  bowsprit: { end: "bow", width: 1.4, height: 0.5 },
  flukes: { end: "stern", width: 1.2, height: 1.5 },
  whip: { end: "stern", width: 1.8, height: 0.8 },
  shell: { end: "stern", width: 1.5, height: 1.4 },
} as const;
export type Carving = keyof typeof CARVINGS;

export interface Look {
  paint: string;
  bow: EndShape;
  stern: EndShape;
  /** The most that it has. A hull that is too small for them has fewer. */
  masts: number;
  carvings: Carving[];
}

type Row = [paint: string, bow: EndShape, stern: EndShape, masts: number, ...carvings: Carving[]];

const BY_MATERIAL: Record<Material, Row> = {
  "thick-wood": ["#8a5a36", "point", "transom", 4, "bowsprit"],
  "thin-wood": ["#c09a62", "point", "transom", 3, "bowsprit", "fins"],
  metal: ["#8794a3", "point", "round", 2, "fins"],
  stone: ["#8d887e", "round", "round", 0],
  ceramic: ["#6fb5a4", "point", "point", 2, "fins"],
  crystal: ["#9f8be0", "point", "point", 1, "gauze"],
  bone: ["#d9ceb0", "point", "round", 2, "legs"],
  leather: ["#96603f", "round", "point", 2, "bat"],
};

/** By the name of a stock ship's picture, so that a copy keeps its look under any name. */
const BY_PICTURE: Record<string, Row> = {
  angelship: ["#a9c6f5", "round", "transom", 1, "feathers"],
  armada: ["#f0a838", "point", "point", 0, "butterfly", "eyes"],
  battlewagon: ["#8b8f96", "point", "flat", 0, "wheels"],
  blade: ["#c3ccd6", "point", "round", 0, "claws"],
  bloatfly: ["#5c8fd6", "round", "round", 0, "gauze", "eyes"],
  caravel: ["#a9713f", "point", "transom", 2, "bowsprit"],
  citadel: ["#8d887e", "round", "round", 0],
  cog: ["#b5553c", "round", "transom", 1, "bowsprit"],
  damselfly: ["#6fb7c9", "round", "point", 0, "gauze", "eyes", "whip"],
  deathspider: ["#a3405c", "round", "round", 0, "legs", "eyes"],
  doombat: ["#c8414b", "point", "round", 0, "bat", "beast"],
  dragonfly: ["#74c9a8", "round", "point", 0, "gauze", "eyes", "whip"],
  dragonship: ["#d8452f", "point", "point", 3, "beast", "whip"],
  dreadnought: ["#5f4a3a", "point", "flat", 2],
  eel: ["#7f9a56", "round", "point", 1, "fins", "whip"],
  flitter: ["#cdb9e8", "point", "point", 0, "butterfly"],
  galleon: ["#c08a35", "point", "transom", 3, "bowsprit"],
  "great-bombard": ["#7a5a40", "transom", "transom", 1],
  hammership: ["#7f93a3", "transom", "point", 3, "hammer", "fins", "flukes"],
  lamprey: ["#8f8468", "transom", "point", 1, "flukes"],
  lanceship: ["#d9574f", "point", "point", 1, "bowsprit", "flukes"],
  "man-o-war": ["#6fd08c", "point", "point", 0, "butterfly", "eyes"],
  mindspider: ["#7d7f8c", "round", "round", 0, "legs", "eyes"],
  mosquito: ["#b9a77c", "point", "point", 0, "gauze", "bowsprit"],
  nautiloid: ["#b98ac4", "point", "round", 1, "tentacles", "shell"],
  nightwolf: ["#4d5fa8", "point", "round", 0, "beast", "whip"],
  octopus: ["#ec8a3c", "round", "round", 1, "tentacles"],
  scorpion: ["#a5744e", "round", "point", 0, "claws", "legs", "whip"],
  shrikeship: ["#aab0b8", "round", "point", 1, "feathers", "beak", "flukes"],
  sidewheeler: ["#c9964a", "round", "transom", 1, "wheels"],
  squidship: ["#c8604f", "round", "point", 2, "tentacles", "flukes"],
  "swan-ship": ["#f4f1ea", "round", "point", 1, "feathers", "beak"],
  tradesman: ["#48b0b8", "round", "point", 1, "fins", "flukes"],
  tsunami: ["#5b8fc7", "point", "transom", 4, "fins"],
  "turtle-ship": ["#5f9e63", "round", "round", 0, "fins", "beak"],
  viper: ["#58a85c", "round", "point", 0, "beast", "whip"],
  wasp: ["#e6bd3a", "round", "point", 1, "legs", "eyes"],
  werewolf: ["#96705a", "round", "point", 2, "beast", "legs", "whip"],
  whaleship: ["#8d9aa8", "round", "point", 2, "fins", "flukes"],
  whelk: ["#eab0a4", "point", "round", 1, "shell"],
};

export function lookOf(img: string, material: Material): Look {
  const picture = /\/assets\/ships\/([a-z-]+)\.svg$/.exec(img)?.[1] ?? "";
  const stock = ownEntry(BY_PICTURE, picture);
  const [paint, bow, stern, masts, ...carvings] = stock ?? BY_MATERIAL[material];
  return { paint, bow, stern, masts, carvings };
}

/** The share of a carving that is hidden under the hull. */
const TUCKED = 0.22;

/** The carvings and the ram, which lie outside the rail and are only for show. */
export function outboardPieces(hull: Hull, { paint, carvings }: Look, ram: Ram): Piece[] {
  const { length, beam } = hull;
  const unit = clamp(Math.min(beam, length / 2), 1.6, 4 + beam / 3);
  const atEnd = (width: number, height: number, isStern: boolean): Omit<Piece, "art"> => {
    const out = (0.5 - TUCKED) * width;
    const middle = { x: isStern ? -out : length + out, y: beam / 2 };
    return { ...boxAround(middle, width, height), layer: "outboard", flipX: isStern };
  };
  const carved = carvings.flatMap((name): Piece[] => {
    const carving = CARVINGS[name];
    // Wings and fins grow with the keel too, so that they suit a long hull.
    const scale = "end" in carving ? unit : Math.max(unit, Math.min(length / 6.5, 1.6 * unit));
    const [width, height] = [carving.width * scale, carving.height * scale];
    const look = { art: `carving/${name}`, ...(name !== "bowsprit" && { tint: paint }) };
    if ("end" in carving) return [{ ...atEnd(width, height, carving.end === "stern"), ...look }];
    const x = carving.along * length;
    const out = Math.min(halfWidthAt(hull, x), halfWidthAt(hull, x + 0.3 * width) + 0.3) + 0.44 * height;
    return [-1, 1].map((side) => ({
      ...boxAround({ x, y: beam / 2 + side * out }, width, height),
      ...look,
      layer: "outboard",
      flipY: side > 0,
    }));
  });
  if (ram === "none") return carved;
  // Under a figurehead, a spike must be longer to be seen.
  const head = ram === "piercing" ? Math.max(0, ...carved.map(({ x, width }) => x + width - length)) : 0;
  const size = Math.min(unit, 6);
  const prow = atEnd(size + 0.9 * head, (ram === "blunt" ? 0.9 : 0.7) * size, false);
  return [{ ...prow, art: `ram/${ram}` }, ...carved];
}
