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

class RollTerm {
  static fromData(data) {
    const rolls = data.rolls?.map(Roll.fromData);
    // The frozen world's terms name no class.
    return new TERMS[data.class ?? "Die"]({ ...data, rolls });
  }
  constructor(options = {}) {
    this.options = options;
  }
  get flavor() {
    return this.options.flavor ?? "";
  }
  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  toJSON() {
    const kind = Object.keys(TERMS).find((name) => this instanceof TERMS[name]);
    return { class: kind, evaluated: this._evaluated, ...this };
  }
}

/** A term whose results are given counts as evaluated, and a result counts only if it is marked active. */
class ResultsTerm extends RollTerm {
  get _evaluated() {
    return this.results.length > 0;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
}

class DiceTerm extends ResultsTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super(options);
    Object.assign(this, { number, faces, modifiers, results });
  }
  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
}

class Die extends DiceTerm {}

class OperatorTerm extends RollTerm {
  constructor({ operator, options } = {}) {
    super(options);
    if (!["+", "-"].includes(operator)) fail(`The operator ${operator} is not implemented.`);
    this.operator = operator;
  }
  get _evaluated() {
    return true;
  }
  get expression() {
    return ` ${this.operator} `;
  }
}

class PoolTerm extends ResultsTerm {
  static fromRolls(rolls = []) {
    const results = requireAlike(rolls) ? rolls.map(({ total }) => ({ result: total, active: true })) : [];
    return new this({ terms: rolls.map(({ formula }) => formula), rolls, results });
  }
  constructor({ terms = [], modifiers = [], rolls = [], results = [], options } = {}) {
    super(options);
    Object.assign(this, { terms, modifiers, rolls, results });
  }
  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }
  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }
}

class NumericTerm extends RollTerm {
  constructor({ number, options } = {}) {
    super(options);
    this.number = number;
  }
  get _evaluated() {
    return true;
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export const TERMS = { Die, DiceTerm, NumericTerm, OperatorTerm, PoolTerm, RollTerm };

/** Whether the parts are all evaluated. A mixture is refused. */
function requireAlike(parts) {
  const evaluated = parts.filter((part) => part._evaluated).length;
  if (evaluated && evaluated < parts.length)
    throw new Error("Evaluated and unevaluated terms cannot be mixed.");
  return evaluated > 0;
}

const isOperator = (term) => term instanceof OperatorTerm;

/** A sum of terms whose faces are already known, or one die with a bonus. */
export class Roll {
  static fromTerms(terms, options = {}) {
    const alternates = terms.every(
      (term, index) => term instanceof RollTerm && isOperator(term) === (index % 2 === 1),
    );
    if (!alternates || terms.length % 2 === 0)
      fail("Roll.fromTerms takes terms with one operator between each pair.");
    const _evaluated = requireAlike(terms.filter((term) => !isOperator(term)));
    return Object.assign(new Roll(), { terms, options, _evaluated });
  }
  static fromData({ terms, options }) {
    return Roll.fromTerms(terms.map(RollTerm.fromData), options);
  }
  /** Sums only, in which the methods of `Math` need no prefix. */
  static safeEval(expression) {
    const { min, max, floor, ceil } = Math;
    if (!/^([\d\s+*/().,-]|min|max|floor|ceil)+$/.test(expression)) fail(`${expression} is not a sum.`);
    // oxlint-disable-next-line typescript/no-implied-eval -- the text holds only numbers and these names
    return new Function("min", "max", "floor", "ceil", `return ${expression}`)(min, max, floor, ceil);
  }
  constructor(formula) {
    if (formula === undefined) return;
    const [, faces, operator, number] =
      /^1d(\d+) ([+-]) (\d+)$/.exec(formula) ?? fail(`The formula ${formula} is not implemented.`);
    this.terms = [
      new Die({ faces: Number(faces) }),
      new OperatorTerm({ operator }),
      new NumericTerm({ number: Number(number) }),
    ];
    this.options = {};
  }
  async toMessage(data) {
    for (const die of this._evaluated ? [] : this.dice)
      die.results = [{ result: Math.ceil((1 - randomUniform()) * die.faces), active: true }];
    this._evaluated = true;
    return CONFIG.ChatMessage.documentClass.create({ content: String(this.total), ...data, rolls: [this] });
  }
  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [term] : (term.dice ?? [])));
  }
  get formula() {
    return this.terms.map((term) => term.formula).join("");
  }
  get total() {
    if (!this._evaluated) return undefined;
    const signed = (term, index) => (this.terms[index - 1]?.operator === "-" ? -term.total : term.total);
    return this.terms.reduce((sum, term, index) => (isOperator(term) ? sum : sum + signed(term, index)), 0);
  }
  toJSON() {
    const { formula, total, terms, options, _evaluated: evaluated } = this;
    return { class: "Roll", options, dice: [], formula, terms, total, evaluated };
  }
}
