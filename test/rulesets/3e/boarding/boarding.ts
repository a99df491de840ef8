import { at, person, type PersonFigures, ship, type ShipFigures } from "../../../support/fleet.ts";
import { fight, type Setting, type Table } from "../../../support/table.ts";

const SWORD = { name: "Sword", damage: "1d8", bonus: 5 };
const FIREBALL = { name: "Fireball", damage: "2d6", dc: 17, range: 920, marks: 3, fire: true };

function hero(id: string, figures: PersonFigures = {}) {
  return person(id, { attacks: { sword: SWORD, fireball: FIREBALL }, ...figures });
}

export function fireball(who: string, target: string, home = "hammer") {
  return {
    type: "harm",
    ship: home,
    person: who,
    target,
    name: "Fireball",
    damage: "40",
    range: 920,
  } as const;
}

export function blow(home: string, who: string, markShip: string, mark: string, attack = "sword") {
  return { type: "strike", ship: home, who, attack, marks: [{ ship: markShip, who: mark }] } as const;
}

/** The wasp, the hammership and the squid act in that order. A wizard, a marine and a pilot serve on the hammership. */
export function threeShips(figures: Record<string, ShipFigures> = {}, setting: Setting = {}) {
  const crew = { helm: { named: ["pilot"] }, deck: { named: ["wizard", "marine"] } };
  return fight(
    [
      ship("wasp", { side: "pirates", position: at(0, 2, 3), speed: 1, ...figures.wasp }),
      ship("hammer", { ...figures.hammer, posts: { ...crew, ...figures.hammer?.posts } }),
      ship("squid", {
        side: "pirates",
        position: at(3, -3),
        speed: 1,
        posts: { deck: { named: ["sorcerer"] } },
        ...figures.squid,
      }),
    ],
    { people: ["pilot", "wizard", "marine", "sorcerer", "mate", "bosun"].map((id) => hero(id)), ...setting },
  );
}

/** Whose moment it is: a ship, or a character round and a character. */
export function moment({ battle: { order } }: Table) {
  return order.step ? `${order.step.round} ${order.step.who}` : order.active;
}

export function moments(table: Table, count: number) {
  return Array.from({ length: count }, () => {
    table.endTurn();
    return moment(table);
  });
}

/** It is the pilot's first round: the order aboard the hammership is pilot 18, wizard 12, marine 9. */
export function brawl(figures: Record<string, ShipFigures> = {}) {
  const table = threeShips(figures);
  table.play({ type: "beginFight", ship: "hammer" });
  table.endTurn([18, 12, 9]);
  // Having spent no points, the wasp would otherwise lie still.
  table.edit((battle) => (table.ship("wasp", battle).speed = figures.wasp?.speed ?? 1));
  return table;
}
