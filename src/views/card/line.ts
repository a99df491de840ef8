import type { Die } from "../../rules/dice.ts";
import type { ModifierView, Say } from "../words.ts";

/** Who is reading a card. */
export interface Reader {
  say: Say;
  knowsFigures(shipId: string): boolean;
  sees(shipId: string): boolean;
}

export function allSeeing(say: Say): Reader {
  return { say, knowsFigures: () => true, sees: () => true };
}

export interface Line {
  text: string;
  /** The name of a Font Awesome icon, or the path of a picture. */
  icon?: string;
  img?: string;
  dice?: Die[];
  modifiers?: ModifierView[];
  total?: number;
  verdict?: Verdict;
  /** What is left of a hull and what it has just lost, in percent. */
  bar?: { left: number; lost: number };
  /** Folded away, for a crowd's rolls. */
  details?: Line[];
}

export interface Verdict {
  text: string;
  tone: "good" | "bad" | "grave" | "plain";
}

export interface Section {
  title: string;
  img?: string;
  subtitle?: string;
  verdict?: Verdict;
  lines: Line[];
}
