import type { LocalBattle } from "../../engine/local-battle.ts";
import { compartments } from "../../rulesets/galleon/modules.ts";
import { moduleCondition, statusText } from "../../rulesets/galleon/views/summary.ts";
import { cardSections } from "../../rulesets/views.ts";
import { allSeeing } from "../../ui/cards/line.ts";
import { cardText } from "../../ui/cards/text.ts";
import { joined } from "../../ui/i18n.ts";
import { replayBattle } from "../battle-file.ts";
import type { Subcommand } from "../subcommand.ts";
import { print, t } from "../terminal.ts";

function log(title: string, { history, battle }: LocalBattle): string {
  const cards = history.map(({ events }) => cardText(cardSections(allSeeing(t), events)));
  const statuses = Object.values(battle.ships).map(({ name, hull }) =>
    t("Cli.Replay.standing", { ship: name, ...hull }),
  );
  const plans = Object.values(battle.galleons).flatMap((ship) => [
    joined([ship.name, statusText(t, ship)]),
    ...compartments(ship).map((part) => `  ${joined([part.module.name, moduleCondition(t, part, true)])}`),
  ]);
  return [[title], ...cards, statuses, plans]
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

export const replay: Subcommand = {
  words: "Replay",
  operand: "FILE",
  options: { json: { type: "boolean" } },
  async run(file, { json }) {
    const { name, local: played } = await replayBattle(file);
    const events = played.history.flatMap((one) => one.events);
    if (json) console.log(JSON.stringify({ events, state: played.battle }, null, 2));
    else print(log(name, played));
  },
};
