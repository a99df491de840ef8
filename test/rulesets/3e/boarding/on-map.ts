// Two ships on a map of their decks, and a third that sails on.
import { range } from "es-toolkit";
import { armed, at, person, ship } from "../../../support/fleet.ts";
import { fight, type Setting, type Table } from "../../../support/table.ts";
import { moment } from "./boarding.ts";

export const TOKENS = range(4).map((number) => `token${number}`);
const SWORD = { sword: { name: "Sword", damage: "1d8", bonus: 5 } };
export const AHEAD = { type: "steer", ship: "hammer", steps: ["ahead"] } as const;

/** The squid's 11 marines and its helmsman are four tokens of 12 hit points. The order is wasp, hammer, squid. */
export function onMap(setting: Setting = {}, more = {}, posts: object = { deck: { hands: 11 } }) {
  const table = fight(
    [
      ship("wasp", { side: "pirates", position: at(0, 3, 3), ...armed("light ballista") }),
      ship("hammer", { side: "crown", posts: { helm: { named: ["pilot"] }, lookout: { named: ["scout"] } } }),
      ship("squid", { side: "pirates", hands: { hitPoints: 6 }, posts }),
    ],
    {
      people: ["pilot", "scout", "double", ...TOKENS].map((id) =>
        person(id, { hitPoints: { value: 12, max: 12 }, armourClass: 12, attacks: SWORD }),
      ),
      ...setting,
    },
  );
  const decks = [
    { ship: "hammer", squads: [], ...more },
    { ship: "squid", squads: TOKENS },
  ];
  table.play({ type: "beginMapFight", map: "map", decks });
  return table;
}

export function endRound(table: Table, report = {}) {
  const round = table.ship("hammer").slot.deckMap.rounds + 1;
  table.play({ type: "endMapRound", ship: "hammer", round, ...report });
  return moment(table);
}
