// Someone who exists only as an unlinked token is lost with that token, its scene or its base Actor, or when it is linked.
import { uniq } from "es-toolkit";
import type * as v from "valibot";
import { same, valueAt } from "../../engine/plain-data.ts";
import { describeFields, withIds } from "../../engine/state/describe.ts";
import { COMBAT_FIELDS, COMBATANT_FIELDS } from "../data/documents.ts";
import { host, isBattle } from "../host.ts";
import { actorAt, crewOf, documentAt, everyVessel, isCrew, kindOf } from "../store/actors.ts";
import { changeVessel } from "../store/edit.ts";
import { renameInHistory } from "../store/history.ts";
import { replaceDeleted, restoreImported } from "./copies.ts";

type Tokens = readonly TokenDocument.Implementation[];

/** Those whom a vessel lists, among the people of these tokens. Goes by UUID, since the Actor may be gone. */
function listedAmong(tokens: Tokens): { uuid: string; name: string }[] {
  const listed = tokens.length > 0 ? uniq(everyVessel().flatMap(crewOf)) : [];
  return tokens.flatMap((token) =>
    listed.filter((uuid) => uuid.startsWith(`${token.uuid}.`)).map((uuid) => ({ uuid, name: token.name })),
  );
}

export function tokensMadeFrom({ id }: Actor.Implementation): Tokens {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

export async function replaceLostTokens(tokens: Tokens): Promise<void> {
  for (const person of listedAmong(tokens))
    if (actorAt(person.uuid)?.uuid !== person.uuid) await replaceDeleted(person);
}

/** A token whose deletion is undone takes up its post again. */
export async function restoreToken(token: TokenDocument.Implementation): Promise<void> {
  const people = token.actorLink ? [] : listedAmong([token]).map(({ uuid }) => actorAt(uuid));
  for (const person of people.filter(isCrew)) await restoreImported(person);
}

/** The person of the token that takes a deleted one's place, as when dnd5e ends an unlinked token's change of shape. */
export function successorOf(token: TokenDocument.Implementation, operation: object): string | null {
  const next = documentAt(String(valueAt(operation, ["replacements", token.id ?? ""])));
  return next instanceof TokenDocument && isCrew(next.actor) ? next.actor.uuid : null;
}

/** Gives a successor all that a deleted token's person had: their post, their history and their place in a battle. */
export async function passToSuccessor(token: TokenDocument.Implementation, successor: string): Promise<void> {
  const [listed] = listedAmong([token]);
  if (!listed) return;
  const renamed = <Value>(fields: v.ObjectEntries, value: Value): Value =>
    withIds({ kind: "group", nullable: false, fields: describeFields(fields) }, value, (id) =>
      id === listed.uuid ? successor : id,
    );
  // Tokens go first, or they would inherit the successor as a newcomer, whom only one of them may keep.
  for (const ship of everyVessel().toReversed())
    if (ship.isOwner && crewOf(ship).includes(listed.uuid))
      await changeVessel(ship, (vessel) => Object.assign(vessel, renamed(kindOf(ship).fields, vessel)));
  if (!game.user.isGM) return;
  await renameInHistory(listed.uuid, successor);
  for (const combat of game.combats.filter(isBattle))
    for (const holder of [...combat.combatants, combat]) {
      const state = host.turnState.read(holder);
      const next = renamed(holder === combat ? COMBAT_FIELDS : COMBATANT_FIELDS, state);
      if (!same(state, next)) await holder.update(host.turnState.update(next));
    }
}
