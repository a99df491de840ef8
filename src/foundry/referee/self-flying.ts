// Plays the turns of ships that fly themselves. What is due is read from the world, so any referee can go on.
import { AUTOPILOT_PAUSE_MS } from "../../engine/autopilot.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { AUTOPILOTS } from "../../rulesets/autopilots.ts";
import { CARDS } from "../../rulesets/index.ts";
import { t, warn } from "../i18n.ts";
import { battleStateOf, documentsOfCombat } from "../store/battle-documents.ts";
import { currentHistory } from "../store/history.ts";
import { readBattle } from "../store/read.ts";
import { enqueue, isReferee } from "./election.ts";
import { send } from "./send.ts";

/** After this many turns in a row that could not be written, it waits for the next order. */
const MOST_FAILURES = 3;
const PASSING_FAULTS = ["unwritten", "unconfirmed", "noAnswer", "tooLate"];

let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
let toldOfPause = false;

/** A turn that the GM has taken back is not at once played again, and a readied action is waited for. */
function isWaiting({ id }: Combat.Implementation): boolean {
  const last = currentHistory().entries.findLast(({ scope }) => scope.combat === id);
  return (
    last?.type === "undo" ||
    (last?.report?.events.some((event) => CARDS.has("pausesAutopilot", event)) ?? false)
  );
}

function flyingCombats(): Combat.Implementation[] {
  return game.combats.filter((combat) => battleStateOf(combat).selfFlying.length > 0 && !isWaiting(combat));
}

/** The ship that is to fly next, and how long it waits first. */
function nextDue(): { ship: string; pause: number } | undefined {
  for (const combat of flyingCombats()) {
    const context = readBattle(documentsOfCombat(combat));
    const ship = AUTOPILOTS.selfFlyingDue(context);
    if (ship !== undefined) return { ship, pause: AUTOPILOTS.pauseFor(context.battle, ship) };
  }
  return undefined;
}

async function flyOn(waited: number): Promise<void> {
  // In the queue, so that no command is half written when the battle is read.
  const due = await enqueue(nextDue);
  if (!due || isRefusal(due) || !isReferee()) return;
  const { ship, pause } = due;
  if (pause > waited) return flyAfter(pause - waited, pause);
  if (game.paused && !toldOfPause) ui.notifications?.info(t("Referee.heldByPause"));
  toldOfPause = game.paused;
  if (game.paused) return;
  const refused = await send({ type: "autopilot", ship });
  failures = refused ? failures + 1 : 0;
  if (refused && PASSING_FAULTS.includes(refused.refused) && failures < MOST_FAILURES) keepFlying();
  else warn(refused);
}

function flyAfter(milliseconds: number, waited: number): void {
  clearTimeout(timer);
  if (isReferee() && flyingCombats().length > 0) timer = setTimeout(() => void flyOn(waited), milliseconds);
}

export function keepFlying(): void {
  flyAfter(AUTOPILOT_PAUSE_MS, AUTOPILOT_PAUSE_MS);
}
