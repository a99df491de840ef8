// Plays the turns of ships that fly themselves. What is due is read from the world, so any referee can go on.
import { AUTOPILOT_PAUSE_MS } from "../../tactics/pace.ts";
import { readBattle } from "../state/read.ts";
import { stageAt, venueOfCombat } from "../state/stage.ts";
import { say, warn } from "../words.ts";
import { entries } from "./journal.ts";
import { inTurn, isReferee } from "./office.ts";
import { send } from "./send.ts";

/** After this many turns in a row that could not be written, it waits for the next order. */
const MOST_FAILURES = 3;
const PASSING_FAULTS = ["unwritten", "unconfirmed", "noAnswer", "tooLate"];

let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let toldOfPause = false;

/** A turn that the GM has taken back is not at once played again, and a readied action is waited for. */
function isWaiting({ id }: Combat.Implementation): boolean {
  const last = entries().findLast(({ venue }) => venue.combat === id);
  return last?.type === "undo" || (last?.report?.events.some(({ type }) => type === "waylaid") ?? false);
}

function flyingCombats(): Combat.Implementation[] {
  return game.combats.filter((combat) => combat.system.stored.selfFlying.length > 0 && !isWaiting(combat));
}

async function shipDue(): Promise<string | undefined> {
  const { selfFlyingDue } = await import("../../tactics/autopilot.ts");
  return flyingCombats()
    .map((combat) => selfFlyingDue(readBattle(stageAt(venueOfCombat(combat)), game.user)))
    .find(Boolean);
}

async function flyOn(): Promise<void> {
  // In the queue, so that no command is half written when the battle is read.
  const ship = await inTurn(shipDue);
  if (typeof ship !== "string" || !isReferee()) return;
  if (game.paused && !toldOfPause) ui.notifications?.info(say("Referee.heldByPause"));
  toldOfPause = game.paused;
  if (game.paused) return;
  const refused = await send({ type: "autopilot", ship });
  failures = refused ? failures + 1 : 0;
  if (refused && PASSING_FAULTS.includes(refused.refused) && failures < MOST_FAILURES) keepFlying();
  else warn(refused);
}

export function keepFlying(): void {
  clearTimeout(timer);
  if (isReferee() && flyingCombats().length > 0) timer = setTimeout(() => void flyOn(), AUTOPILOT_PAUSE_MS);
}
