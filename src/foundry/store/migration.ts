// Lists the world's stored data for the migration runner, and tells the GM how it went.
import { FORMAT } from "../../engine/migrate.ts";
import { isRecord, same, valueAt } from "../../engine/plain-data.ts";
import { MIGRATIONS } from "../../formats/migrations.ts";
import { isOutdated, migrateParts, type MigrationReport, type StoredPart } from "../../formats/world.ts";
import { pause, SILENCE_MS } from "../../referee/waiting.ts";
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

function ownParts(document: Actor.Implementation | Item.Implementation): StoredPart[] {
  const type = ownType(document);
  const items = document instanceof Actor ? document.items.contents.flatMap(ownParts) : [];
  return [...(type ? [stampedPart(document, type, storedOf(document))] : []), ...items];
}

function tokenParts(token: TokenDocument.Implementation): StoredPart[] {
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

/** Gives up on a save that is never answered, so that it cannot hold up the referee. */
function run(stages: (() => StoredPart[])[]): Promise<MigrationReport> {
  const silence = async (): Promise<never> => {
    await pause(SILENCE_MS);
    throw new Error(t("Migration.unanswered"));
  };
  const timed = (part: StoredPart): StoredPart => ({
    ...part,
    save: (data) => Promise.race([part.save(data), silence()]),
  });
  return migrateParts(
    MIGRATIONS,
    stages.map((stage) => () => stage().map(timed)),
  );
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
  const report = await run([
    () => [...game.actors, ...game.items].flatMap(ownParts),
    () => game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(tokenParts)),
    () => game.combats.filter(isBattle).flatMap(combatParts),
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

/** A new token or Combatant is of this format, unless it comes with data of its own. */
function stampNew(document: Flagged): void {
  const hasData = !foundry.utils.isEmpty(valueAt(document._source, ["delta", "system"]));
  if (document.actor && ownType(document.actor) && !hasData)
    document.updateSource(withFlags({ format: FORMAT }));
}

/** Whoever imports something from an older compendium or file also migrates it. */
export function migrateImports(): void {
  const migrateOwn = (
    document: { pack: string | null },
    userId: string,
    ...stages: (() => StoredPart[])[]
  ): void => {
    const isDue =
      userId === game.user.id &&
      !document.pack &&
      stages.some((stage) => stage().some((part) => isOutdated(MIGRATIONS, part)));
    if (isDue) void queued(async () => warnOfFailures(await run(stages)));
  };
  const onImport = (
    document: Actor.Implementation | Item.Implementation,
    _options: unknown,
    userId: string,
  ): void => {
    const tokens = (): StoredPart[] =>
      document instanceof Actor ? document.getDependentTokens().flatMap(tokenParts) : [];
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
    migrateOwn(scene, userId, () => scene.tokens.contents.flatMap(tokenParts)),
  );
  Hooks.on("createToken", (token, _options, userId) => migrateOwn(token, userId, () => tokenParts(token)));
  Hooks.on("preCreateToken", stampNew);
  Hooks.on("preCreateCombatant", stampNew);
}
