import { request } from "./connection.js";
import { fail } from "./strict.js";

/** The scripted values that come next, then the state of the seeded generator that follows them. */
export const luck = { script: [], seed: 1 };

export function randomUniform() {
  if (luck.script.length) {
    request("rolled");
    return luck.script.shift();
  }
  luck.seed = (Math.imul(luck.seed, 1664525) + 1013904223) >>> 0;
  return luck.seed / 2 ** 32;
}

export class Die {
  constructor({ number = 1, faces = 6, results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, results, options });
  }
  get formula() {
    return `${this.number}d${this.faces}`;
  }
  /** A result counts only if it is marked active. */
  get total() {
    return this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }
}

/** A roll of one die term whose faces are already known. */
export class Roll {
  static fromTerms(terms, options = {}) {
    if (terms.length !== 1 || !(terms[0] instanceof Die)) fail("Roll.fromTerms takes exactly one Die here.");
    return Object.assign(new Roll(), { terms, dice: terms, options });
  }
  static fromData({ terms, options }) {
    return Roll.fromTerms([new Die(terms[0])], options);
  }
  constructor(formula) {
    if (formula !== undefined) fail("Rolling a formula is not implemented.");
  }
  get formula() {
    return this.terms[0].formula;
  }
  get total() {
    return this.terms[0].total;
  }
  toJSON() {
    const { formula, total, terms, options } = this;
    return { class: "Roll", formula, total, terms, options, evaluated: terms[0].results.length > 0 };
  }
}
