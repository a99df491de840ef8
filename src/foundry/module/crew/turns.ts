// Characters aboard have no turns of their own in a ship battle. What the host would do on theirs is done on their ship's.
import { secondsBefore } from "../../../engine/context.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { Queue } from "../../../referee/waiting.ts";
import { shipInPlay } from "../../crew/service.ts";
import { type DueRoll, flagOf, host, isBattle } from "../../host.ts";
import { t } from "../../i18n.ts";
import { isReferee } from "../../referee/election.ts";
import { type CrewActor, isVessel, type VesselActor } from "../../store/actors.ts";
import { combatOf } from "../../store/battle-documents.ts";
import { commandWritten } from "../../store/history.ts";
import { rulesFor } from "../../store/read.ts";
import { ROUND_SECONDS } from "../hosts/body.ts";
import { hostAdapter } from "../hosts/index.ts";
import { originalOf, presentForm } from "./forms.ts";
import { guestsAboard, isGuest } from "./guest-crew.ts";
import { watchRevivals } from "./health.ts";

/** Whether they have turns of their own, in a fight of the host's. */
function isFighting({ uuid }: Actor.Implementation): boolean {
  return game.combats.some(
    ({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid),
  );
}

function passengersOf(ship: VesselActor): CrewActor[] {
  return guestsAboard(ship).filter((guest) => !isFighting(guest));
}

function shipsInBattle(): VesselActor[] {
  const battles = game.combats.filter((combat) => combat.started && isBattle(combat));
  return [...new Set(battles.flatMap(({ combatants }) => combatants.map(({ actor }) => actor)))].filter(
    isVessel,
  );
}

/** The battle in which it is this ship's turn. */
function battleAtTurnOf({ uuid }: VesselActor): Combat.Implementation | undefined {
  const battle = combatOf(uuid);
  return battle?.started && battle.combatant?.actor?.uuid === uuid ? battle : undefined;
}

/** Waits for the command under way, since it writes the turn and the clock one after the other. */
async function beginTurns(): Promise<void> {
  for (const ship of shipsInBattle()) {
    await commandWritten(ship.uuid);
    const battle = battleAtTurnOf(ship);
    if (!battle) continue;
    const began = game.time.worldTime - secondsBefore(battle.round, rulesFor(ship));
    for (const guest of passengersOf(ship)) await hostAdapter().body?.beginTurn?.(guest, began);
  }
}

async function passTime(seconds: number): Promise<void> {
  for (const guest of shipsInBattle().flatMap(passengersOf))
    await hostAdapter().body?.passTime?.(guest, seconds);
}

/** The present turn of a person's ship, and how many death saves they have made in it. Null at any other time. */
function deathSavesOf(form: Actor.Implementation): { turn: string; made: number; due: number } | null {
  const person = originalOf(form);
  const ship = isGuest(person) && !isFighting(form) && shipInPlay(person);
  const battle = ship && battleAtTurnOf(ship);
  if (!battle) return null;
  const [turn, stored] = [`${battle.id} ${battle.round}`, flagOf(form, "deathSaves")];
  const made = valueAt(stored, ["turn"]) === turn ? Number(valueAt(stored, ["made"])) : 0;
  return { turn, made, due: Math.ceil(rulesFor(ship).turnSeconds / ROUND_SECONDS) };
}

/** Those whose dialog is open, so that a second click opens no other. */
const rolling = new WeakSet<Actor.Implementation>();

/** One death save for each of a character's rounds that their ship's turn lasts. */
export function dueDeathSave(person: Actor.Implementation): DueRoll | null {
  const [form, rules] = [presentForm(person), hostAdapter().body?.deathSaves];
  const saves = isGuest(form) && form.isOwner && rules?.isDying(form) && deathSavesOf(form);
  if (!saves || saves.made >= saves.due) return null;
  return {
    label: t("Guest.deathSave"),
    detail: t("Guest.deathSaveOf", { number: saves.made + 1, due: saves.due }),
    async roll() {
      if (rolling.has(form)) return;
      rolling.add(form);
      await rules?.roll(form).finally(() => rolling.delete(form));
    },
  };
}

export function keepTimeAboard(): void {
  const queue = new Queue();
  const asReferee = (job: () => Promise<void>): void => void (isReferee() && queue.add(job));
  Hooks.on("updateCombat", () => asReferee(beginTurns));
  Hooks.on("updateWorldTime", (_, seconds) => asReferee(() => passTime(seconds).then(beginTurns)));
  hostAdapter().body?.deathSaves?.watch((form) => {
    const saves = deathSavesOf(form);
    return saves && { [`flags.${host.id}.deathSaves`]: { turn: saves.turn, made: saves.made + 1 } };
  });
  watchRevivals();
}
