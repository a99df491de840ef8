// Works out how to take back an entry's changes to whole documents, and refuses where that would lose anything.
import { stillStands } from "../../engine/history/still-stands.ts";
import { includes, same, valueAt } from "../../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import {
  type DocumentChange,
  isCreation,
  isDeletion,
  isWithin,
  netDocuments,
} from "../../referee/documents.ts";
import { type HistoryEntry, inTheWay } from "../../referee/history.ts";
import { t } from "../i18n.ts";
import { combatOf } from "./battle-documents.ts";
import { addressOf, deletion, outermost, type WorldDocument, worldDocument } from "./documents.ts";
import { currentHistory } from "./history.ts";

/** What a GM may have put on a scene by hand. */
const SCENE_CONTENTS = ["tokens", "regions", "tiles", "drawings", "walls", "lights", "sounds", "notes"];

function nameOf({ uuid, before, after }: DocumentChange): string {
  const named = [worldDocument(uuid)?._source, before, after].map((data) => valueAt(data, ["name"]));
  return named.find((name) => typeof name === "string") ?? t("Operation.unnamed");
}

function holdings({ name, img, items, effects }: Actor.Implementation): object {
  const held = items.map((item) => [item.id, [item.name, item._source.system]]);
  return { name, img, effects: effects.size, items: Object.fromEntries(held) as object };
}

/** Whether an Actor has another name, picture, figures, effects or Items than it was created with, apart from the entries' own changes. */
function isEdited(actor: Actor.Implementation, data: object, undone: readonly HistoryEntry[]): boolean {
  const created = new Actor.implementation(structuredClone(data) as never);
  const changes = undone.flatMap((entry) => entry.changes).filter(({ path }) => path[1] === actor.uuid);
  const differs = ([field, value]: [string, unknown]): boolean =>
    !changes.some(({ path }) => path[2] === field) &&
    !stillStands(value, valueAt(created._source.system, [field]), field);
  return (
    Object.entries(actor._source.system).some(differs) || !stillStands(holdings(actor), holdings(created))
  );
}

/** Whether someone has added to a created document by hand, so that deleting it would lose their work. */
function isBuiltOn(
  document: WorldDocument,
  { after }: DocumentChange,
  undone: readonly HistoryEntry[],
): boolean {
  const uuids = new Set(undone.flatMap(({ documents = [] }) => documents.map(({ uuid }) => uuid)));
  if (document instanceof Actor)
    return (
      isEdited(document, after ?? {}, undone) ||
      document.getDependentTokens().some(({ uuid }) => !uuids.has(uuid))
    );
  if (document instanceof Combat) return document.round !== (valueAt(after, ["round"]) ?? 0);
  if (document instanceof RegionDocument) {
    const drawn = (data: unknown): unknown[] => [
      valueAt(data, ["name"]),
      (valueAt(data, ["shapes"]) as { points?: number[] }[]).map(({ points }) => points),
    ];
    return !same(drawn(document._source), drawn(after));
  }
  if (!(document instanceof Scene)) return false;
  const idsIn = (scene: unknown): string[] =>
    SCENE_CONTENTS.flatMap((key) => valueAt(scene, [key]) ?? []).map((one) => String(valueAt(one, ["_id"])));
  const own = new Set([...[...uuids].map((uuid) => addressOf(uuid).id), ...idsIn(after)]);
  return idsIn(document._source).some((id) => !own.has(id));
}

/** A Combat comes back only to the fighters that it had, as it left them. */
function combatRefusal({ uuid, before }: DocumentChange, undone: readonly HistoryEntry[]): Refusal | null {
  const combat = new Combat.implementation(structuredClone(before) as never);
  const gone = combat.combatants.find(({ tokenId, sceneId, token }) => {
    const restored = undone.some(({ documents = [] }) =>
      documents.some(
        (change) => isDeletion(change) && isWithin(`Scene.${sceneId}.Token.${tokenId}`, change.uuid),
      ),
    );
    return !!tokenId && !token && !restored;
  });
  if (gone) return refusal("Undo.fighterGone");
  const ships = undone.flatMap(({ scope }) => scope.actors);
  const history = currentHistory();
  const ended = history.entries.findIndex(({ id }) => id === undone[0]?.id);
  const earlier = history.entries.slice(0, ended).filter(({ scope }) => `Combat.${scope.combat}` === uuid);
  const rewritten = history.entries
    .slice(ended)
    .some(({ undoes }) => earlier.some(({ id }) => undoes.includes(id)));
  if (rewritten) return refusal("Undo.battleRewritten");
  const since = history.since(undone).findLast(({ scope }) => scope.actors.some((id) => ships.includes(id)));
  if (since && !since.report && game.combats.has(since.scope.combat ?? ""))
    return refusal("Undo.shipsTookTurn");
  if (since) return inTheWay(since, refusal("Undo.shipsMovedOn"));
  const busy = combat.combatants.find(
    ({ actor }) => !!actor && ships.includes(actor.uuid) && !!combatOf(actor.uuid)?.started,
  );
  return busy ? refusal("Undo.inOtherBattle", { name: busy.name ?? "" }) : null;
}

/** Whether it ended a battle without keeping its Combat, as the entries of formats 1 and 2 did. */
function hasLostItsCombat({ report, documents }: HistoryEntry): boolean {
  return !documents && !!report?.events.some(({ type }) => type === "battleEnded");
}

/** Linking a token, as keeping a prize does too, gives its ship another UUID. Earlier entries cannot find it by theirs. */
function linkedSinceRefusal(undone: readonly HistoryEntry[], later: readonly HistoryEntry[]): Refusal | null {
  const ships = undone.flatMap(({ scope }) => scope.actors);
  const linksOne = ({ uuid, after }: DocumentChange): boolean =>
    valueAt(after, ["actorLink"]) === true && ships.some((id) => isWithin(id, uuid));
  const linking = later.find(({ documents }) => documents?.some(linksOne));
  return linking ? refusal(linking.type === "operation" ? "Undo.linkedSince" : "keptSince") : null;
}

/** The change that takes one back, from the document as it now is. Null if there is nothing left to do. */
function takingBack(
  change: DocumentChange,
  undone: readonly HistoryEntry[],
): DocumentChange | Refusal | null {
  const { uuid, before, after } = change;
  const document = worldDocument(uuid);
  const values = { name: nameOf(change) };
  const back = { uuid, before: after, after: before };
  if (isCreation(change))
    return (
      document && (isBuiltOn(document, change, undone) ? refusal("Undo.builtOn", values) : deletion(document))
    );
  if (isDeletion(change)) {
    const { parent, type } = addressOf(uuid);
    if (parent && !worldDocument(parent)) return refusal("Undo.placeGone", values);
    return (type === "Combat" ? combatRefusal(change, undone) : null) ?? back;
  }
  // A kept prize whose token is gone would vanish with its Actor, having no token to go back to.
  if (!document)
    return undone.some(({ documents }) => documents?.some(isCreation))
      ? refusal("Undo.placeGone", values)
      : null;
  // Which scene or Combat is active changes all the time, and nothing is lost by changing it again.
  const { active, ...fields } = after as Record<string, unknown>;
  return includes(document._source, fields) ? back : refusal("ByHand.other", values);
}

export function undoingDocuments(undone: readonly HistoryEntry[]): DocumentChange[] | Refusal {
  if (undone.some(hasLostItsCombat)) return refusal("Undo.battleNotKept");
  const net = netDocuments(undone.flatMap(({ documents = [] }) => documents));
  const isUsedBy = ({ documents = [], scope }: HistoryEntry, change: DocumentChange): boolean =>
    documents.some(({ uuid }) => uuid === change.uuid) ||
    (isCreation(change) &&
      [`Combat.${scope.combat}`, ...scope.actors, ...documents.map(({ uuid }) => uuid)].some((uuid) =>
        isWithin(uuid, change.uuid),
      ));
  const later = currentHistory().since(undone);
  for (const entry of later.toReversed()) {
    const used = net.find((change) => isUsedBy(entry, change));
    if (used) return inTheWay(entry, refusal("Undo.usedSince", { name: nameOf(used) }));
  }

  const back = net.map((change) => takingBack(change, undone));
  const refused = back.find(isRefusal) ?? linkedSinceRefusal(undone, later);
  if (refused) return refused;
  const changes = (back.filter(Boolean) as DocumentChange[]).reverse();
  // A deleted document is stored with all that is inside it.
  const whole = new Set(outermost(changes.filter(isDeletion)));
  return changes.filter((change) => !isDeletion(change) || whole.has(change));
}
