// Lists the world's stored data for the migration runner, and tells the GM how it went.
import { delay } from "es-toolkit";
import { changesBetween } from "../../engine/history/changes.ts";
import { FORMAT } from "../../engine/migrate.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { MIGRATIONS } from "../../formats/migrations.ts";
import {
  isOutdated,
  migrateParts,
  type MigrationReport,
  type PartSource,
  partsOf,
  type StoredPart,
} from "../../formats/world.ts";
import { SILENCE_MS } from "../../referee/waiting.ts";
import { counted } from "../../ui/i18n.ts";
import { removal } from "../compat.ts";
import { cardOf, storedOf } from "../data/models.ts";
import { newerWorldRefusal } from "../format.ts";
import { flagOf, host, isBattle, ownType, withFlags } from "../host.ts";
import { t } from "../i18n.ts";
import { queued } from "./edit.ts";
import { historyParts } from "./history.ts";
import { allAccepted, isRuled, RULED } from "./ruled.ts";

/** Lists no more failures than this. */
const MOST_NAMED = 10;

type Stamped =
  | Actor.Implementation
  | Item.Implementation
  | ChatMessage.Implementation
  | Combat.Implementation;
type Owned = Actor.Implementation | Item.Implementation;
type Listed = ReturnType<PartSource["list"]>;
type Flagged = TokenDocument.Implementation | Combatant.Implementation;

/** An update that holds only what differs, so that an unlinked token goes on inheriting the rest. */
function differences(before: object, after: object): object {
  const update: Record<string, object> = {};
  for (const { path, after: value } of changesBetween(before, after)) {
    const [key = ""] = path.slice(-1);
    const parent = path.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}) as typeof update, update);
    Object.assign(parent, value === undefined ? removal(key) : { [key]: value });
  }
  return update;
}

/** Foundry is told not to compare, since its copy of an invalid document is not what is stored. */
function save(document: Stamped | Flagged, update: object): Promise<void> {
  return allAccepted(
    [update],
    (document as Actor.Implementation).update(update, { ...RULED, diff: false } as never),
  );
}

function nameOf(document: Stamped | Flagged): string {
  return String(valueAt(document._source, ["name"]) || document.uuid);
}

/** Lists each document apart, so that one which is damaged stops no other. */
function each<Document extends Stamped | Flagged>(
  documents: readonly Document[],
  list: (document: Document) => Listed,
): PartSource[] {
  return documents.map((document) => ({ name: nameOf(document), list: () => list(document) }));
}

function stampedPart(
  document: Stamped,
  type: string,
  data: object,
  wrap = (system: object): object => ({ system }),
): StoredPart {
  return {
    name: nameOf(document),
    type,
    format: Number(valueAt(data, ["format"])),
    data,
    alwaysStamped: type !== "card",
    save: (after) => save(document, wrap({ ...differences(data, after), format: FORMAT })),
  };
}

/** A token's and a Combatant's format are in a flag. Without it they are of format 1. */
function flaggedPart(
  document: Flagged,
  type: string,
  data: object,
  wrap: (changed: object) => object,
): StoredPart {
  return {
    name: document.name ?? document.uuid,
    type,
    format: Number(flagOf(document, "format") ?? 1),
    data,
    alwaysStamped: true,
    save: (after) =>
      save(
        document,
        foundry.utils.mergeObject(wrap(differences(data, after)), withFlags({ format: FORMAT })),
      ),
  };
}

function ownParts(document: Owned): Listed {
  const type = ownType(document);
  const items = document instanceof Actor ? collectionParts("Item", document.items) : [];
  return [...(type ? [stampedPart(document, type, storedOf(document))] : []), ...items];
}

/** The members of a world's or an Actor's collection that this needs. */
interface OwnedCollection {
  contents: Owned[];
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): Owned;
  _source: { _id: string; name: string; system?: object }[];
}

/**
 * Foundry leaves a document that fails validation out of its collection. A step may mend it, and is given what is
 * stored, since Foundry may have replaced the invalid values in its own copy. The Items of an invalid Actor wait
 * for the first start at which it is valid.
 */
function collectionParts(documentName: "Actor" | "Item", given: unknown): PartSource[] {
  const collection = given as OwnedCollection;
  const invalid = [...collection.invalidDocumentIds].flatMap((id) => {
    const _source = collection._source.find(({ _id }) => _id === id);
    const type = _source && ownType({ documentName, _source });
    if (!type) return [];
    const stored = { format: 1, ..._source.system };
    return { name: _source.name || id, list: () => [stampedPart(collection.getInvalid(id), type, stored)] };
  });
  return [...each(collection.contents, ownParts), ...invalid];
}

function tokenParts(token: TokenDocument.Implementation): Listed {
  const { actor, actorLink, _source } = token;
  const type = actor && ownType(actor);
  if (!type) return [];
  // A linked token has no data of its own, but may be unlinked later.
  if (actorLink) return [flaggedPart(token, "", {}, () => ({}))];
  const own = (valueAt(_source, ["delta", "system"]) ?? {}) as object;
  // An Item that it only inherits is migrated with its base Actor.
  const ownItems = (valueAt(_source, ["delta", "items"]) ?? []) as { _id: string }[];
  const items = actor.items.filter(({ id }) => ownItems.some(({ _id }) => _id === id));
  return [
    flaggedPart(token, type, own, (system) => (foundry.utils.isEmpty(system) ? {} : { delta: { system } })),
    ...each(items, ownParts),
  ];
}

function combatParts(combat: Combat.Implementation): Listed {
  if (!isBattle(combat)) return [];
  const { read, update } = host.turnState;
  return [
    stampedPart(combat, "combat", read(combat), update),
    ...combat.combatants.map((combatant) => flaggedPart(combatant, "combatState", read(combatant), update)),
  ];
}

function cardParts(message: ChatMessage.Implementation): Listed {
  return cardOf(message) ? [stampedPart(message, "card", storedOf(message))] : [];
}

/** Gives up on a save that is never answered, so that it cannot hold up the referee. */
function run(stages: PartSource[]): Promise<MigrationReport> {
  const silence = async (): Promise<never> => {
    await delay(SILENCE_MS);
    throw new Error(t("Migration.unanswered"));
  };
  return migrateParts(MIGRATIONS, stages, (part, data) => Promise.race([part.save(data), silence()]));
}

function warnOfFailures({ failures }: MigrationReport): void {
  if (failures.length === 0) return;
  console.warn(failures);
  const names = failures
    .slice(0, MOST_NAMED)
    .map((failure) => t("Migration.failure", failure))
    .join(" ");
  const text = counted(t, "Migration.failed", failures.length, { names });
  ui.notifications?.error(foundry.utils.escapeHTML(text), { permanent: true, console: false });
}

/** Gives whether anything was migrated. What fails is left as it was, and is tried again at the next start. */
export async function migrateWorld(): Promise<boolean> {
  if (newerWorldRefusal()) return false;
  const name = t("Migration.world");
  const report = await run([
    { name, list: () => [...collectionParts("Actor", game.actors), ...collectionParts("Item", game.items)] },
    { name, list: () => game.scenes.contents.flatMap(({ tokens }) => each(tokens.contents, tokenParts)) },
    { name, list: () => each(game.combats.contents, combatParts) },
    { name, list: () => each(game.messages.contents, cardParts) },
    { name: t("Migration.history"), list: () => historyParts() },
  ]);
  if (report.migrated > 0)
    ui.notifications?.info(counted(t, "Migration.done", report.migrated, { format: FORMAT }));
  warnOfFailures(report);
  return report.migrated > 0;
}

/** A new token or Combatant is of this format, unless it comes with data of its own. */
function stampNew(document: Flagged): void {
  const hasData = !foundry.utils.isEmpty(valueAt(document._source, ["delta", "system"]));
  if (document.actor && ownType(document.actor) && !hasData)
    document.updateSource(withFlags({ format: FORMAT }));
}

/** Whoever imports something from an older compendium or file also migrates it. */
export function migrateImports(): void {
  const migrateOwn = (
    document: { pack: string | null; name: string },
    userId: string,
    ...lists: (() => Listed)[]
  ): void => {
    const stages = lists.map((list) => ({ name: document.name, list }));
    const isDue =
      userId === game.user.id &&
      !document.pack &&
      stages.some((stage) => partsOf(stage, console.warn).some((part) => isOutdated(MIGRATIONS, part)));
    if (isDue) void queued(async () => warnOfFailures(await run(stages)));
  };
  const onImport = (document: Owned, _options: unknown, userId: string): void => {
    const tokens = (): Listed =>
      document instanceof Actor ? each(document.getDependentTokens(), tokenParts) : [];
    migrateOwn(document, userId, () => ownParts(document), tokens);
  };
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`create${name}`, onImport);
    Hooks.on(`update${name}` as "updateActor", (document, changes, options, userId) => {
      if (!isRuled(options) && valueAt(changes, ["system", "format"]) !== undefined)
        onImport(document, options, userId);
    });
  }
  Hooks.on("createScene", (scene, _options, userId) =>
    migrateOwn(scene, userId, () => each(scene.tokens.contents, tokenParts)),
  );
  Hooks.on("createToken", (token, _options, userId) => migrateOwn(token, userId, () => tokenParts(token)));
  Hooks.on("preCreateToken", stampNew);
  Hooks.on("preCreateCombatant", stampNew);
}
