// Lists the world's stored data for the migration runner, and tells the GM how it went.
import { FORMAT } from "../../engine/migrate.ts";
import { isRecord, same, valueAt } from "../../engine/plain-data.ts";
import { MIGRATIONS } from "../../formats/migrations.ts";
import { isOutdated, migrateParts, type MigrationReport, type StoredPart } from "../../formats/world.ts";
import { counted } from "../../ui/i18n.ts";
import { removal } from "../compat.ts";
import { DOCUMENT_FIELDS } from "../data/documents.ts";
import { cardOf, storedOf } from "../data/models.ts";
import { newerWorldRefusal } from "../format.ts";
import { hasType, host } from "../host.ts";
import { t } from "../i18n.ts";
import { isCrew, isVessel } from "./actors.ts";
import { queued } from "./edit.ts";
import { historyParts } from "./history.ts";
import { allAccepted, isRuled, RULED } from "./write.ts";

/** A token's and a Combatant's format are in this flag. Without it they are of format 1. */
const FORMAT_FLAG = "flags.wildspace.format";

/** Lists no more failures than this. */
const MOST_NAMED = 10;

type Stamped =
  Actor.Implementation | Item.Implementation | ChatMessage.Implementation | Combat.Implementation;
type Flagged = TokenDocument.Implementation | Combatant.Implementation;

/** An update that holds only what differs, so that an unlinked token goes on inheriting the rest. */
function differences(before: object, after: object): object {
  const entries = Object.keys({ ...before, ...after }).flatMap((key): [string, unknown][] => {
    const [old, fresh] = [valueAt(before, [key]), valueAt(after, [key])];
    if (fresh === undefined) return Object.entries(removal(key));
    if (same(old, fresh)) return [];
    return [
      [key, isRecord(old) && isRecord(fresh) && !Array.isArray(fresh) ? differences(old, fresh) : fresh],
    ];
  });
  return Object.fromEntries(entries);
}

function save(document: Stamped | Flagged, update: object): Promise<void> {
  return allAccepted([update], (document as Actor.Implementation).update(update, { ...RULED } as never));
}

function stampedPart(
  document: Stamped,
  type: string,
  data: object,
  wrap = (system: object): object => ({ system }),
): StoredPart {
  return {
    name: String(valueAt(document._source, ["name"]) ?? document.uuid),
    type,
    format: Number(valueAt(data, ["format"])),
    data,
    alwaysStamped: type !== "card",
    save: (after) => save(document, wrap({ ...differences(data, after), format: FORMAT })),
  };
}

function flaggedPart(
  document: Flagged,
  type: string,
  data: object,
  wrap: (changed: object) => object,
): StoredPart {
  return {
    name: document.name ?? document.uuid,
    type,
    format: Number(foundry.utils.getProperty(document._source, FORMAT_FLAG) ?? 1),
    data,
    alwaysStamped: false,
    save: (after) => save(document, { ...wrap(differences(data, after)), [FORMAT_FLAG]: FORMAT }),
  };
}

function ownParts(document: Actor.Implementation | Item.Implementation): StoredPart[] {
  const type = Object.keys(DOCUMENT_FIELDS[document.documentName]).find((one) => hasType(document, one));
  const items = document instanceof Actor ? document.items.contents.flatMap(ownParts) : [];
  return [...(type ? [stampedPart(document, type, storedOf(document))] : []), ...items];
}

function tokenParts(token: TokenDocument.Implementation): StoredPart[] {
  const { actor, actorLink, _source } = token;
  if (actorLink || !actor) return [];
  const type = Object.keys(DOCUMENT_FIELDS.Actor).find((one) => hasType(actor, one));
  const own = (valueAt(_source, ["delta", "system"]) ?? {}) as object;
  // An Item that it only inherits is migrated with its base Actor.
  const ownItems = (valueAt(_source, ["delta", "items"]) ?? []) as { _id: string }[];
  const items = actor.items.filter(({ id }) => ownItems.some(({ _id }) => _id === id));
  return [
    ...(type ? [flaggedPart(token, type, own, (system) => ({ delta: { system } }))] : []),
    ...items.flatMap(ownParts),
  ];
}

function combatParts(combat: Combat.Implementation): StoredPart[] {
  const { read, update } = host.turnState;
  return [
    stampedPart(combat, "combat", read(combat), update),
    ...combat.combatants.map((combatant) => flaggedPart(combatant, "combatState", read(combatant), update)),
  ];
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
  const report = await migrateParts(MIGRATIONS, [
    () => [...game.actors, ...game.items].flatMap(ownParts),
    () => game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(tokenParts)),
    () => game.combats.contents.flatMap(combatParts),
    () =>
      game.messages.contents.flatMap((message) =>
        cardOf(message) ? stampedPart(message, "card", storedOf(message)) : [],
      ),
    () => historyParts(MIGRATIONS),
  ]);
  if (report.migrated > 0)
    ui.notifications?.info(counted(t, "Migration.done", report.migrated, { format: FORMAT }));
  warnOfFailures(report);
  return report.migrated > 0;
}

/** Whoever imports something from an older compendium or file also migrates it. */
export function migrateImports(): void {
  const onImport = (userId: string, parts: () => StoredPart[]): void => {
    if (userId !== game.user.id || !parts().some((part) => isOutdated(MIGRATIONS, part))) return;
    void queued(async () => warnOfFailures(await migrateParts(MIGRATIONS, [parts])));
  };
  const inWorld = (document: Actor.Implementation | Item.Implementation) => () =>
    document.pack ? [] : ownParts(document);
  Hooks.on("createActor", (actor, _options, userId) => onImport(userId, inWorld(actor)));
  Hooks.on("createItem", (item, _options, userId) => onImport(userId, inWorld(item)));
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (!isRuled(options) && valueAt(changes, ["system", "format"]) !== undefined)
      onImport(userId, inWorld(actor));
  });
  Hooks.on("createScene", ({ tokens, pack }, _options, userId) =>
    onImport(userId, () => (pack ? [] : tokens.contents.flatMap(tokenParts))),
  );

  const stamp = (document: Flagged): void => {
    const isOurs = isVessel(document.actor) || isCrew(document.actor);
    if (isOurs && !foundry.utils.getProperty(document._source, FORMAT_FLAG))
      document.updateSource({ [FORMAT_FLAG]: FORMAT } as never);
  };
  Hooks.on("preCreateToken", stamp);
  Hooks.on("preCreateCombatant", stamp);
}
