// An owner's own changes, which need no referee.
import { applyChanges, type Change, changesBetween } from "../../engine/history/changes.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { Queue, SILENCE_MS } from "../../referee/waiting.ts";
import { removal } from "../compat.ts";
import { isKeyed } from "../data/models.ts";
import { kindOf, type VesselActor, vesselOf } from "./actors.ts";
import { rulesFor } from "./read.ts";

/** A write that is never answered holds up its field and later edits for no longer than a referee would wait. */
const edits = new Queue(SILENCE_MS);

/** Runs this user's edits one at a time, so that each builds on what the one before it stored. */
export async function queueEdit(save: () => unknown): Promise<void> {
  await edits.add(save);
}

/** As `queueEdit`, but logs a failure. A job must not await another. */
export function queued(job: () => unknown): Promise<void> {
  return queueEdit(job).catch(console.error);
}

/** Lets an order wait for the figures that were typed before it. */
export function editsSaved(): Promise<unknown> {
  return edits.idle;
}

let noteSent = (): void => undefined;
const nextSent = (): Promise<void> => new Promise((resolve) => (noteSent = resolve));
let sent = nextSent();

/** Waits, within a queued edit, for the referee's answer to it. */
export async function refereedEdit<Answer>(answer: Promise<Answer>): Promise<Answer> {
  noteSent();
  try {
    return await answer;
  } finally {
    sent = nextSent();
  }
}

/** As `editsSaved`, for the referee, which must not wait for an edit that is waiting for it. */
export function directEditsSaved(): Promise<unknown> {
  return Promise.race([edits.idle, sent]);
}

/** What an edit of a vessel's figures would change. Nothing is written. */
export function vesselChanges<Kind extends Vessel, Rules extends Ruleset>(
  actor: VesselActor,
  change: (vessel: Kind, rules: Rules) => void,
): Change[] {
  const before = vesselOf<Kind>(actor);
  const vessel = structuredClone(before);
  change(vessel, rulesFor(actor) as Rules);
  return changesBetween(before, vessel, [kindOf(actor).key, actor.uuid]);
}

/** Changes a vessel's figures, and stores those that differ. */
export function changeVessel<Kind extends Vessel, Rules extends Ruleset>(
  actor: VesselActor,
  change: (vessel: Kind, rules: Rules) => void,
): Promise<void> {
  const changes = vesselChanges(actor, change).map((one) => ({ ...one, path: one.path.slice(2) }));
  const paths = changes.map(({ path }) => path);
  return writeActor(actor, applyChanges(vesselOf(actor), changes), paths);
}

/** Holds each changed field whole, or each changed member of a keyed field. */
export function actorUpdate(actor: Actor.Implementation, after: object, paths: readonly string[][]): object {
  const system: Record<string, unknown> = {};
  for (const [field = "", key] of paths) {
    if (key === undefined || !isKeyed(actor, field)) {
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
