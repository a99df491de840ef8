// The one place where the engine's changes become Foundry updates: at most one for each document.
import type { Change } from "../../engine/history/changes.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { removal, unhindered } from "../compat.ts";
import { t } from "../i18n.ts";
import { actorAt, kindOf } from "./actors.ts";
import type { BattleDocuments } from "./battle-documents.ts";
import { placementAt } from "./placement.ts";

/** Marks the updates that have already been ruled on, so that no hook rules on them again. */
export const RULED = { wildspaceRuled: true };

export function isRuled(operation: object): boolean {
  return "wildspaceRuled" in operation;
}

/** Waits for every write, and then throws the first failure, so that none is still under way at a retry. */
export async function allWritten(writes: readonly unknown[]): Promise<void> {
  const failed = (await Promise.allSettled(writes)).find((write) => write.status === "rejected");
  if (failed) throw failed.reason;
}

/** Foundry leaves out, in silence, a document whose update a hook has stopped or a field has refused. */
export async function allAccepted(asked: readonly unknown[], write: Promise<unknown>): Promise<void> {
  if ([(await write) ?? []].flat().length < asked.length) throw new Error(t("Referee.dropped"));
}

const KEYED = ["posts", "loading", "conditions", "parts", "attacks", "states"];

/** Holds each changed field whole, or each changed member of a keyed field. */
function actorUpdate(actor: Actor.Implementation, after: object, paths: readonly string[][]): object {
  const system: Record<string, unknown> = {};
  for (const [field = "", key] of paths) {
    if (key === undefined || !KEYED.includes(field)) {
      system[field] = valueAt(after, [field]);
      continue;
    }
    const value = valueAt(after, [field, key]);
    // A token's delta cannot remove what its base Actor has, so there it is nulled.
    const inherited = valueAt(actor.token?.baseActor?._source.system, [field, key]) !== undefined;
    const member = value !== undefined || inherited ? { [key]: value ?? null } : removal(key);
    system[field] = { ...(system[field] as object | undefined), ...member };
  }
  // Copied, since the engine's state is frozen and Foundry cleans an update in place.
  return { system: foundry.utils.deepClone(system) };
}

export async function writeActor(
  actor: Actor.Implementation,
  after: object,
  paths: readonly string[][],
): Promise<void> {
  if (paths.length > 0) await actor.update(actorUpdate(actor, after, paths));
}

/** One try at writing a command's changes. */
export interface Attempt {
  /** Aborted once the referee has given up on this try. */
  signal: AbortSignal;
  /** The world time before the command, if an earlier try may have advanced it unheard. */
  startTime: number | undefined;
}

async function writeOrder(
  combat: Combat.Implementation,
  after: Battle,
  { startTime }: Attempt,
): Promise<void> {
  const { ruleset, order, selfFlying } = after;
  const { round, active, begunRound, step } = order;
  const index = combat.setupTurns().findIndex(({ actor }) => actor?.uuid === active);
  const turn = index < 0 ? null : index;
  const rounds = round - combat.round;
  const direction = (rounds || (turn ?? 0) - (combat.turn ?? 0)) < 0 ? -1 : 1;
  const seconds = rounds * RULESETS[ruleset].turnSeconds;
  const options = { direction, worldTime: { delta: startTime === undefined ? seconds : 0 } } as const;

  const hook = rounds === 0 ? "combatTurn" : combat.round === 0 ? "combatStart" : "combatRound";
  // A step within a ship's turn is no change of turn to Foundry.
  if (rounds !== 0 || turn !== combat.turn)
    Hooks.callAll(hook as "combatTurn", combat, { round, turn } as never, options as never);
  const update = { round, turn, system: { ruleset, begunRound, ...structuredClone({ step, selfFlying }) } };
  await allAccepted([update], combat.update(update, options as never));
  if (startTime !== undefined && seconds !== 0) await game.time.set(startTime + seconds);
}

/** The fields of a vessel that its token and its Combatant hold. */
const HELD_ELSEWHERE = ["position", "slot", "hidden"];

/** Sends all the updates at once. Only the Combat's waits, since Foundry moves its turn when Combatants change. */
export async function writeChanges(
  documents: BattleDocuments,
  after: Battle,
  changes: readonly Change[],
  attempt: Attempt,
): Promise<void> {
  const { scene, combat, vessels } = documents;
  const pathsUnder = (collection: string, id: string): string[][] =>
    changes.filter(({ path }) => path[0] === collection && path[1] === id).map(({ path }) => path.slice(2));
  const writes: unknown[] = [];
  const write = (actor: Actor.Implementation | null, state: object, paths: string[][]): void => {
    if (actor && paths.length > 0)
      writes.push(
        allAccepted([actor], actor.update(actorUpdate(actor, state, paths), { ...RULED } as never)),
      );
  };
  const tokens = [];
  const combatants = [];
  for (const [id, { actor, token, combatant }] of vessels) {
    const paths = pathsUnder(kindOf(actor), id);
    const ship = after[kindOf(actor)][id];
    if (!ship) continue;
    const touches = (field: string): boolean => paths.some(([first]) => first === field);
    write(
      actor,
      ship,
      paths.filter(([field = ""]) => !HELD_ELSEWHERE.includes(field)),
    );
    const veil = touches("hidden") && { hidden: ship.hidden };
    const position = after.ships[id]?.position;
    const place = token && position && touches("position") && placementAt(token, position);
    if (token && (place || veil)) tokens.push({ _id: token.id, ...place, ...veil });
    if (combatant && ship.slot && (touches("slot") || veil)) {
      const { initiative, defeated, ...system } = structuredClone(ship.slot);
      combatants.push({ _id: combatant.id, initiative, defeated, system, ...veil });
    }
  }
  for (const person of Object.values(after.people))
    write(actorAt(person.id), person, pathsUnder("people", person.id));
  if (scene && tokens.length > 0) {
    const moved = tokens.filter((update) => "x" in update).map(({ _id }) => _id);
    const options = { ...RULED, ...unhindered(moved) };
    writes.push(allAccepted(tokens, scene.updateEmbeddedDocuments("Token", tokens, options as never)));
  }
  const seated =
    combat && combatants.length > 0
      ? combat.updateEmbeddedDocuments("Combatant", combatants, { ...RULED, turnEvents: false } as never)
      : Promise.resolve([]);
  writes.push(allAccepted(combatants, seated));
  if (combat && changes.some(({ path }) => path[0] === "order" || path[0] === "selfFlying"))
    writes.push(seated.then(() => (attempt.signal.aborted ? undefined : writeOrder(combat, after, attempt))));
  await allWritten(writes);
}
