// The one place where the engine's changes become Foundry updates: at most one for each document.
import { secondsBefore, worldTime } from "../../engine/context.ts";
import type { Change } from "../../engine/history/changes.ts";
import { groupsBy } from "../../engine/plain-data.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { GM } from "../../engine/viewer.ts";
import type { Attempt } from "../../referee/ports.ts";
import { allWritten } from "../../referee/waiting.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { unhindered } from "../compat.ts";
import { itemCollections } from "../data/creation-data.ts";
import { type ActorUpdate, host } from "../host.ts";
import { actorAt, kindOf } from "./actors.ts";
import type { BattleDocuments } from "./battle-documents.ts";
import { clearDefeatedStatus } from "./defeated.ts";
import { actorUpdate } from "./edit.ts";
import { writeItems } from "./items.ts";
import { placementAt } from "./placement.ts";
import { allAccepted, RULED } from "./ruled.ts";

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
  const rules = RULESETS.get(ruleset);
  const seconds = secondsBefore(round, rules) - secondsBefore(combat.round, rules);
  const options = { direction, worldTime: { delta: startTime === undefined ? seconds : 0 } } as const;

  const hook = rounds === 0 ? "combatTurn" : combat.round === 0 ? "combatStart" : "combatRound";
  // A step within a ship's turn is no change of turn to Foundry.
  if (rounds !== 0 || turn !== combat.turn)
    Hooks.callAll(hook as "combatTurn", combat, { round, turn } as never, options as never);
  const update = {
    round,
    turn,
    ...host.turnState.update(structuredClone({ ruleset, begunRound, step, selfFlying })),
  };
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
  const byOwner = groupsBy(changes, ({ path: [collection, id] }) => `${collection} ${id}`);
  const pathsUnder = (collection: string, id: string): string[][] =>
    byOwner.get(`${collection} ${id}`)?.map(({ path }) => path.slice(2)) ?? [];
  const writes: unknown[] = [];
  const write = (...[document, update, options]: [...ActorUpdate, options?: object]): Promise<void> =>
    allAccepted(
      [document],
      (document as Actor.Implementation).update(update, { ...RULED, ...options } as never),
    );
  const tokens = [];
  const combatants = [];
  const combatantOptions = { ...RULED, turnEvents: false, diff: true };
  const actorWrites = new Map<string, Promise<void>>();
  // What an unlinked token inherits is written first, so that its own writes are only for what still differs.
  const basesFirst = [...vessels].sort(([, a], [, b]) => Number(a.actor.isToken) - Number(b.actor.isToken));
  for (const [id, { actor, token, combatant }] of basesFirst) {
    const paths = pathsUnder(kindOf(actor).key, id);
    const ship = after[kindOf(actor).key][id];
    if (!ship) continue;
    const touches = (field: string): boolean => paths.some(([first]) => first === field);
    const elsewhere = [...HELD_ELSEWHERE, ...itemCollections(kindOf(actor)).map(({ key }) => key)];
    const own = paths.filter(([field = ""]) => !elsewhere.includes(field));
    const isRevived = touches("slot") && combatant?.isDefeated && ship.slot?.defeated === false;
    // Foundry drops an update that changes nothing, as a revival's may where only the status was set.
    if (isRevived) combatantOptions.diff = false;
    const writeVessel = async (base: Promise<void> | undefined): Promise<void> => {
      if (base) await base;
      // A monster is read from its own sheet, so what it stores may already be right. Foundry would drop that update.
      const options = host.ownSheets?.sheetOf(actor) ? { diff: false } : {};
      if (own.length > 0) await write(actor, actorUpdate(actor, ship, own), options);
      // An unlinked token keeps its Items and its figures in one delta, so they are not written at once.
      await writeItems(actor, ship, paths);
      if (isRevived) await clearDefeatedStatus(actor);
    };
    if (paths.length > 0)
      actorWrites.set(id, writeVessel(actorWrites.get(actor.token?.baseActor?.uuid ?? "")));
    writes.push(...(host.ownSheets?.updates(actor, ship, own) ?? []).map((update) => write(...update)));
    const visibility = touches("hidden") && { hidden: ship.hidden };
    const position = after.ships[id]?.position;
    const place = token && position && touches("position") && placementAt(token, position);
    if (token && (place || visibility)) tokens.push({ _id: token.id, ...place, ...visibility });
    if (combatant && ship.slot && (touches("slot") || visibility)) {
      const { initiative, defeated, ...state } = structuredClone(ship.slot);
      combatants.push({
        _id: combatant.id,
        initiative,
        // A status alone is not copied to the flag, which would outlast it.
        ...(defeated !== combatant.isDefeated && { defeated }),
        ...host.turnState.update(state),
        ...visibility,
      });
    }
  }
  for (const person of Object.values(after.people)) {
    const [actor, paths] = [actorAt(person.id), pathsUnder("people", person.id)];
    if (actor && paths.length > 0)
      writes.push(...host.crew.updates(actor, person, paths).map((update) => write(...update)));
  }
  if (scene && tokens.length > 0) {
    const moved = tokens.filter((update) => "x" in update).map(({ _id }) => _id);
    const options = { ...RULED, ...unhindered(moved) };
    writes.push(allAccepted(tokens, scene.updateEmbeddedDocuments("Token", tokens, options as never)));
  }
  const combatantsWritten =
    combat && combatants.length > 0
      ? combat.updateEmbeddedDocuments("Combatant", combatants, combatantOptions as never)
      : Promise.resolve([]);
  writes.push(allAccepted(combatants, combatantsWritten));
  if (combat && changes.some(({ path }) => path[0] === "order" || path[0] === "selfFlying"))
    writes.push(
      combatantsWritten.then(() => (attempt.signal.aborted ? undefined : writeOrder(combat, after, attempt))),
    );
  if (changes.some(({ path }) => path[0] === "epoch"))
    writes.push(game.time.set(worldTime({ battle: after, rules: RULESETS.get(after.ruleset), viewer: GM })));
  await allWritten([...actorWrites.values(), ...writes]);
}
