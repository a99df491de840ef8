import { compartments } from "../../battle/galleon/modules.ts";
import type { HotSeat } from "../../battle/hot-seat.ts";
import { cardSections } from "../../views/card/card.ts";
import { allSeeing } from "../../views/card/line.ts";
import { cardText } from "../../views/card/text.ts";
import { moduleCondition, plight } from "../../views/galleon/summary.ts";
import { joined } from "../../views/words.ts";
import { replayBattle } from "../battle-file.ts";
import type { Subcommand } from "../subcommand.ts";
import { print, say } from "../terminal.ts";

function log(title: string, { history, battle }: HotSeat): string {
  const cards = history.map(({ events }) => cardText(cardSections(allSeeing(say), events)));
  const standings = Object.values(battle.ships).map(({ name, hull }) =>
    say("Cli.Replay.standing", { ship: name, ...hull }),
  );
  const plans = Object.values(battle.galleons).flatMap((ship) => [
    joined([ship.name, plight(say, ship)]),
    ...compartments(ship).map((part) => `  ${joined([part.module.name, moduleCondition(say, part, true)])}`),
  ]);
  return [[title], ...cards, standings, plans]
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

export const replay: Subcommand = {
  words: "Replay",
  operand: "FILE",
  options: { json: { type: "boolean" } },
  async run(file, { json }) {
    const { name, seat: played } = await replayBattle(file);
    const events = played.history.flatMap((one) => one.events);
    if (json) console.log(JSON.stringify({ events, state: played.battle }, null, 2));
    else print(log(name, played));
  },
};
