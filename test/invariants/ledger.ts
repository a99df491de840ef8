// Conserved: gold, cargo, weapons, people and spell slots change only by what the cards that stand say.
// The ledger reads only the events on cards, and never the changes that the referee writes.
import { sumBy } from "es-toolkit";
import type { HistoryEntry } from "../../src/referee/history.ts";
import type { World } from "./world.ts";

/** Amounts by ship, and then by "gold", "hands", "named" or the name of some goods. */
type Amounts = Map<string, Record<string, number>>;

function add(amounts: Amounts, ship: string, what: string, amount: number) {
  if (!amounts.has(ship)) amounts.set(ship, {});
  // Gold is counted to the copper piece.
  amounts.get(ship)[what] = Math.round(100 * ((amounts.get(ship)[what] ?? 0) + amount)) / 100;
}

/** A nameless helmsman in shock is at no post until he comes round. */
function holdingsOf({ stores, cargo = {}, weapons, posts, conditions = {} }) {
  const held: Amounts = new Map();
  add(held, "", "gold", stores?.gold ?? 0);
  for (const { name, quantity = 1 } of Object.values({ ...cargo, ...weapons })) add(held, "", name, quantity);
  for (const { hands = 0, named } of Object.values(posts)) {
    add(held, "", "hands", hands);
    add(held, "", "named", named.length);
  }
  for (const { kind, subject } of Object.values(conditions))
    if (kind === "shock" && subject === null) add(held, "", "hands", 1);
  return held.get("");
}

/** A person's slots, daily uses and arrows, which are entered under the person's id. */
function stockOf({ slots, attacks }) {
  return sumBy(Object.values({ ...slots, ...attacks }), ({ value, uses }) => value ?? uses ?? 0);
}

/** What an event says has come aboard each ship. `before` holds the ships as its command found them. */
function enter(amounts: Amounts, event, before, countsShots: boolean) {
  const [ship, target] = [event.ship.id, event.target?.id];
  const own = (what: string, amount: number) => add(amounts, ship, what, amount);
  const take = (from: string, to: string, what: string, amount: number) => {
    add(amounts, from, what, -amount);
    add(amounts, to, what, amount);
  };
  for (const payment of [event.payment, event.wages]) if (payment) own("gold", payment.gold);
  if (event.purse?.gold) take(target, ship, "gold", event.purse.gold);
  switch (event.type) {
    case "transferred":
      return take(ship, target, event.goods.name, event.goods.quantity);
    case "prizeStripped":
      return event.goods.forEach(({ name, quantity }) => take(target, ship, name, quantity));
    case "bought":
    case "sold":
      return own(event.goods.name, (event.type === "sold" ? -1 : 1) * event.goods.quantity);
    case "itemLoaded":
    case "itemTaken":
      return own(event.goods.name, (event.type === "itemTaken" ? -1 : 1) * event.goods.quantity);
    case "jettisoned":
      return own(event.goods.name, -event.goods.quantity);
    case "prizeSold":
      for (const { name, quantity } of Object.values(before[target].cargo))
        add(amounts, target, name, -quantity);
      return;
    case "prizeKept":
      for (const what of event.ownCrew ? [] : ["hands", "named"])
        add(amounts, target, what, -(holdingsOf(before[target])[what] ?? 0));
      return take(ship, target, "hands", event.hands);
    case "rebuilt":
      event.added.forEach((name) => own(name, 1));
      return event.removed.forEach((name) => own(name, -1));
    case "adjusted": {
      const what = { gold: "gold", hands: "hands", quantity: event.name }[event.figure];
      return what && own(what, (event.after ?? 0) - (event.before ?? 0));
    }
    case "provisioned":
      return own("hands", event.hands);
    case "wound":
      return own("hands", event.who.id === null && event.left <= 0 ? -1 : 0);
    case "handsDown":
      return own("hands", -event.hands);
    case "mapResult":
      return own("named", -event.yielded.length);
    case "revived":
      return own("hands", event.hands);
    case "spent":
      return add(amounts, event.by.id, "slots", -event.count);
    case "rested":
      return event.people.forEach(({ id, count }) => add(amounts, id, "slots", count));
    case "crewAction":
      return own("hands", event.action === "tend" && event.passed ? 1 : 0);
    case "shot": {
      // The GM can have a weapon fired with nothing left for it.
      const left = (holdingsOf(before[ship]).Bolts ?? 0) + (amounts.get(ship)?.Bolts ?? 0);
      const fires = countsShots && left > 0 && !before[ship].creature && event.weapon.includes("ballista");
      return own("Bolts", fires ? -1 : 0);
    }
  }
}

export class Ledger {
  readonly #opening = new Map<string, Record<string, number>>();
  readonly #cards = new Map<string, { amounts: Amounts; before: object }>();

  open(vessel) {
    this.#opening.set(vessel.id, holdingsOf(vessel));
  }

  openPerson(person) {
    this.#opening.set(person.id, { slots: stockOf(person) });
  }

  /** An amended card tells the whole action again, from the situation of the first. */
  post({ id, amends, report }: HistoryEntry, vessels: object, countsShots: boolean) {
    const before = this.#cards.get(amends)?.before ?? vessels;
    const amounts: Amounts = new Map();
    for (const event of report?.events ?? []) enter(amounts, event, before, countsShots);
    this.#cards.set(id, { amounts, before });
  }

  /** The ships to and from which a card moved anything. */
  partiesTo(card: string) {
    const amounts = [...(this.#cards.get(card)?.amounts ?? [])];
    return amounts.filter(([, held]) => Object.values(held).some(Boolean)).map(([ship]) => ship);
  }

  /** Where the holdings of ships and people differ from the ledger. */
  discrepancies(world: World) {
    const standing = [...this.#cards].filter(([id]) => world.cards.get(id) === false);
    const people = Object.values(world.battle.people).filter(({ id }) => this.#opening.has(id));
    return [...Object.values(world.vessels), ...people].flatMap((vessel) => {
      const due: Amounts = new Map([["", { ...this.#opening.get(vessel.id) }]]);
      for (const [, { amounts }] of standing)
        for (const [what, amount] of Object.entries(amounts.get(vessel.id) ?? {})) add(due, "", what, amount);
      const [held, owed] = [vessel.posts ? holdingsOf(vessel) : { slots: stockOf(vessel) }, due.get("")];
      return Object.keys({ ...held, ...owed })
        .filter((what) => (held[what] ?? 0) !== (owed[what] ?? 0))
        .map((what) => `${vessel.id} holds ${held[what] ?? 0} ${what}, and the cards say ${owed[what] ?? 0}`);
    });
  }
}
