import type { Change } from "../../battle/changes.ts";
import type { Command } from "../../battle/commands.ts";
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { type Outcome, resolve } from "../../battle/resolve.ts";
import { validate } from "../../battle/validate.ts";
import type { Dice } from "../../rules/dice.ts";
import type { Position } from "../../rules/hex.ts";
import { isNews, shipsIn } from "../../views/card/card.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { landing } from "../state/placement.ts";
import { readBattle, rulesetAt, viewerFor } from "../state/read.ts";
import { type Stage, stageAt, type Venue, venueOfCombat, venueOfShips } from "../state/stage.ts";
import type { Report } from "./deed.ts";
import { commit, entries, settle } from "./journal.ts";
import { ActionSchema, type Request } from "./messages.ts";
import { rewind, undo } from "./undo.ts";

/** As Foundry rolls a die, so that a module that replaces its random source is obeyed. */
const foundryDice: Dice = (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);

function venueOf(command: Command, { combat: combatId, scene }: Request): Venue {
  const {
    ship,
    target,
    subject,
    ships = [],
    approaches = [],
  } = command as Partial<
    Record<"ship" | "target" | "subject", string> & { ships: string[]; approaches: { ship: string }[] }
  >;
  const named = [ship, target, subject, ...ships, approaches[0]?.ship].filter((id) => id !== undefined);
  const combat = game.combats.get(combatId ?? "");
  // A ship's own battle outranks the one named, so that nobody can slip out of turn order by naming another.
  const own = venueOfShips(named, scene);
  const fromTracker = combat && (command.type === "endTurn" || ship === undefined);
  return fromTracker ? { ...venueOfCombat(combat), actors: named } : own;
}

function reportOf({ battle, events, dice }: Outcome, { mode }: Request): Report | undefined {
  if (!events.some(isNews)) return undefined;
  const concerned = events.flatMap(shipsIn);
  const unseen = [...new Set(concerned)].filter((id) => (battle.ships[id] ?? battle.galleons[id])?.hidden);
  // Everyone sees the dice tumble, and that one would tell of cargo that has not caught fire.
  return { mode, events, dice: dice.filter(({ purpose }) => purpose !== "cargo"), unseen };
}

/** The journal must hold where a token really stops, or the move could not be undone. */
function withinCanvas({ berths }: Stage, change: Change): Change {
  const [, id = "", field] = change.path;
  const token = field === "position" && berths.get(id)?.token;
  return token ? { ...change, after: landing(token, change.after as Position) } : change;
}

async function play(
  command: Command,
  request: Request,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const venue = venueOf(command, request);
  const criticalTable = await chosenCriticalTable(rulesetAt(stageAt(venue)));
  if (isRefusal(criticalTable)) return criticalTable;
  const stage = stageAt(venue);
  const battle = { ...readBattle(stage, sender), criticalTable };
  const outcome = resolve(battle, command, foundryDice, viewerFor(sender));
  if (isRefusal(outcome)) return outcome;

  const changes = outcome.changes.map((change) => withinCanvas(stage, change));
  const report = reportOf(outcome, request);
  if (changes.length === 0 && !report) return null;
  const changed = changes.flatMap(({ path: [part, id] }) => (part === "order" ? [] : (id ?? [])));
  venue.actors = [...new Set([...venue.actors, ...changed])];
  await commit({
    id: request.id,
    type: command.type,
    user: sender.id ?? "",
    venue,
    changes,
    undoes: [],
    undone: false,
    report,
  });
  return null;
}

/** Rules on one request and makes its writes. */
export async function rule(request: Request, sender: User.Implementation): Promise<Refusal | null> {
  await settle();
  if (entries().some(({ id }) => id === request.id)) return refusal("repeated");
  const action = validate(ActionSchema, request.action);
  if (isRefusal(action)) return action;
  if (action.type === "undo") return undo(action.entry, request, sender);
  if (action.type === "rewind") return rewind(action.wholeRound, request, sender);
  return play(action, request, sender);
}
