import { type Arc, ARCS } from "../../engine/state/weapon.ts";

const PLACES: [words: string, arcs: readonly Arc[]][] = [
  ["fore forward fwd bow front prow forecastle", ["fore"]],
  ["aft stern astern rear sterncastle", ["aft"]],
  ["port larboard left", ["port"]],
  ["starboard stbd right", ["starboard"]],
  ["side broadside", ["port", "starboard"]],
  ["turret turreted", ARCS],
];
const POSITIONS = new Map(PLACES.flatMap(([words, arcs]) => words.split(" ").map((one) => [one, arcs])));
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const FILLERS = new Set("a an the x and on in at to of each mounted mount facing firing arc".split(" "));

function numberOf(word: string): number | null {
  if (/^\d/.test(word)) return Number(word.replaceAll(",", ""));
  if (word === "pair") return 2;
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : null;
}

export function isCount(word: string): boolean {
  return numberOf(word) !== null;
}

/** Whether a word tells how many or where, rather than what. */
export function isMountWord(word: string): boolean {
  return POSITIONS.has(word) || FILLERS.has(word) || isCount(word);
}

export interface Battery {
  count: number;
  arcs: Arc[];
}

function arcsOf(words: readonly string[]): Arc[] {
  // `port side` is port alone.
  const named = words.filter((word, at) => word !== "side" || !POSITIONS.has(words[at - 1] ?? ""));
  return ARCS.filter((arc) => named.some((word) => POSITIONS.get(word)?.includes(arc)));
}

/** Each number, with the arcs named between it and the next. */
function numbered(words: readonly string[]): Battery[] {
  const starts = [...words.keys()].filter((at) => numberOf(words[at] ?? "") !== null);
  return starts.map((at, index) => ({
    count: numberOf(words[at] ?? "") ?? 1,
    arcs: arcsOf(words.slice(at + 1, starts[index + 1])),
  }));
}

/** How many of a weapon there are and where, from the words around its name. With no position it has no arcs yet. */
export function batteriesOf(words: readonly string[]): { batteries: Battery[]; sure: boolean } {
  const counts = numbered(words);
  const placed = counts.filter(({ arcs }) => arcs.length > 0);
  const stated = counts[0]?.count ?? 1;
  const isPlain = words.every(isMountWord);
  if (placed.length > 1) {
    const sum = placed.reduce((total, { count }) => total + count, 0);
    return { batteries: placed, sure: isPlain && (counts.length === placed.length || sum === stated) };
  }
  const arcs = arcsOf(words);
  const opposite = ["fore,aft", "port,starboard"].includes(arcs.join());
  if (opposite && stated > 0 && stated % 2 === 0)
    return { batteries: arcs.map((arc) => ({ count: stated / 2, arcs: [arc] })), sure: false };
  return { batteries: [{ count: stated, arcs }], sure: isPlain && counts.length <= 1 };
}
