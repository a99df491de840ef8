// Someone who exists only as an unlinked token is lost with that token, its scene or its base Actor, or when it is linked.
import { actorAt, crewOf, everyVessel, isCrew } from "../store/actors.ts";
import { replaceDeleted, restoreImported } from "./copies.ts";

type Tokens = readonly TokenDocument.Implementation[];

/** Those whom a vessel lists, among the people of these tokens. Goes by UUID, since the Actor may be gone. */
function listedAmong(tokens: Tokens): { uuid: string; name: string }[] {
  const listed = tokens.length > 0 ? [...new Set(everyVessel().flatMap(crewOf))] : [];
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
