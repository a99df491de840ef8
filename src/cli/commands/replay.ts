import { vesselsOf } from "../../engine/context.ts";
import type { LocalBattle } from "../../referee/local-battle.ts";
import { CARDS, viewsOf } from "../../rulesets/index.ts";
import { allSeeing } from "../../ui/cards/line.ts";
import { cardText } from "../../ui/cards/text.ts";
import { t } from "../../ui/english.ts";
import { replayBattle } from "../battle-file.ts";
import { paragraphs, print, type Subcommand } from "../terminal.ts";

function log(title: string, { history, context }: LocalBattle): string {
  const cards = history.map(({ events }) => cardText(CARDS.sections(allSeeing(t), events)));
  const status = Object.values(vesselsOf(context)).flatMap((one) =>
    viewsOf(context.rules).statusLines(t, one),
  );
  return paragraphs([[title], ...cards, status]);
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
