// A panel, a tracker row and the overlay each draw on many documents, which Foundry does not track for them.
// A change to a document that is not ours redraws nothing.
import { changesWhoKnows } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";
import { drawOverlay } from "./canvas/overlay.ts";
import { drawShips, watchShipTokens } from "./canvas/ship-map.ts";
import { drawTerrain } from "./canvas/terrain-art.ts";
import { cardOf } from "./data/models.ts";
import { refreshEffects, showEntry } from "./effects/entries.ts";
import { host, isBattle } from "./host.ts";
import type { InPlaceApplication } from "./sheets/base/foundry-classes.ts";
import { expectWrites, noteChange } from "./sheets/base/awaited-writes.ts";
import { crewOf, everyVessel, isCrew, isVessel } from "./store/actors.ts";
import { commandWritten, watchHistory } from "./store/history.ts";

const CARD_FIELDS = RULESETS.kinds.flatMap(({ cardFields = [] }) => cardFields);

/** A sheet shows its `document`, and a Post its `person`. */
type BattleWindow = InPlaceApplication & { document?: unknown; person?: unknown };

function battleWindows(): BattleWindow[] {
  const open: object[] = [...foundry.applications.instances.values()];
  return open.filter((app): app is BattleWindow => "showsBattle" in app);
}

/** Ours is drawn at once, so that it shares the reading of the other parts. A module may have put its own in its place. */
function drawTracker(): void {
  const tracker = ui.combat as unknown as Partial<InPlaceApplication>;
  if (!isBattle(ui.combat?.viewed)) return;
  if (tracker.refresh) tracker.refresh();
  else void ui.combat?.render();
}

/** The parts of the screen that show a battle, each with what redraws it. */
const PARTS = {
  windows: () => battleWindows().forEach((app) => app.refresh()),
  tracker: drawTracker,
  overlay: drawOverlay,
  terrain: drawTerrain,
  ships: drawShips,
  effects: refreshEffects,
};
type Part = keyof typeof PARTS;

const stale = new Set<Part>();

function redraw(): void {
  for (const [part, draw] of Object.entries(PARTS)) if (stale.delete(part as Part)) void draw();
}

/** One command is several writes, and is drawn once. */
function redrawSoon(...parts: Part[]): void {
  if (!game.ready) return;
  for (const part of parts) stale.add(part);
  void noteChange().then(redraw);
}

/** Every change to a vessel or a battle calls `refresh`, which forgets these. */
let crewIds: Set<unknown> | undefined;

/** Whether the Actor with this id, or an unlinked token of it, serves on a vessel or is in a deck fight on a map. */
export function isAboard(actorId: string | null): boolean {
  crewIds ??= new Set([
    ...everyVessel()
      .flatMap(crewOf)
      .map((uuid) => uuid.split(".").at(-1)),
    ...game.combats
      .filter((combat) => !!host.deckFights?.battleBehind(combat))
      .flatMap(({ combatants }) => combatants.map((one) => one.actorId)),
  ]);
  return crewIds.has(actorId);
}

/** Redraws all that shows a battle. */
export function refresh(): void {
  crewIds = undefined;
  redrawSoon(...(Object.keys(PARTS) as Part[]));
}

/** Whether it is a vessel, someone aboard one, or someone whose Post is open. */
export function isOurs(actor: unknown): boolean {
  if (!isCrew(actor)) return isVessel(actor);
  const person = host.crew.originalOf?.(actor) ?? actor;
  return isAboard(person.id) || battleWindows().some((app) => (app.person ?? app.document) === person);
}

/** A host's own fight may hold a battle or take its place in the tracker, but its turns are nothing to us. */
function concernsBattles(combat: Combat.Implementation, changes: object | null): boolean {
  return isBattle(combat) || ((!changes || "active" in changes) && game.combats.some(isBattle));
}

/** Listens for every change to one kind of document. `changes` is null for a creation or a deletion. */
function watch<Changed>(
  name: string,
  listener: (document: Changed, changes: object | null) => unknown,
): void {
  const on = Hooks.on.bind(Hooks) as (hook: string, heard: (document: Changed, data: object) => void) => void;
  for (const verb of ["create", "update", "delete"])
    on(`${verb}${name}`, (document, changes) => void listener(document, verb === "update" ? changes : null));
}

/** Gives the listener whoever holds each Item or effect that changes. An effect may be on one of their Items. */
export function watchBelongings(listener: (owner: unknown) => unknown): void {
  for (const name of ["Item", "ActiveEffect"])
    watch<{ parent: unknown }>(name, ({ parent }) =>
      listener(parent instanceof Item ? parent.parent : parent),
    );
}

function watchDocuments(): void {
  watch<Actor.Implementation>("Actor", (actor) => isOurs(actor) && refresh());
  watchBelongings((owner) => isOurs(owner) && refresh());
  watch<TokenDocument.Implementation>(
    "Token",
    ({ actor }, changes) => (isOurs(actor) || (changes && "actorId" in changes)) && refresh(),
  );
  watch<Combat.Implementation>("Combat", (combat, changes) => concernsBattles(combat, changes) && refresh());
  watch<Combatant.Implementation>(
    "Combatant",
    ({ actor, parent }) => (isVessel(actor) || isBattle(parent)) && refresh(),
  );
  // A row of the tracker links to its ship's latest card.
  watch<ChatMessage.Implementation>("ChatMessage", (message) => cardOf(message) && redrawSoon("tracker"));
  watch<Scene.Implementation>("Scene", (scene, changes) => {
    if ((changes && scene.isView) || scene.tokens.some(({ baseActor }) => isVessel(baseActor))) refresh();
  });
  // Who plays a vessel depends on the users and their roles.
  watch<User.Implementation>("User", (_user, changes) => (!changes || "role" in changes) && refresh());
}

export function refreshOnChange(): void {
  watchDocuments();
  Hooks.on("canvasReady", refresh);
  Hooks.on("updateWorldTime", () => redrawSoon("windows", "tracker", "overlay", "ships"));
  Hooks.on("controlToken", ({ actor }) => {
    if (isOurs(actor)) redrawSoon("windows", "tracker", "overlay");
  });
  Hooks.on("targetToken", (user, { actor }) => {
    if (user === game.user && isOurs(actor)) redrawSoon("windows", "tracker", "overlay", "ships");
  });
  watchShipTokens(() => redrawSoon("ships"));
  watchHistory((entry) => {
    expectWrites(entry);
    showEntry(entry);
    refresh();
    // A card that arrived ahead of its entry was drawn with no buttons.
    const card = game.user.isGM && game.messages.get(entry.report?.id ?? "");
    if (card) redrawCard(card);
    if (entry.changes.some(({ path }) => CARD_FIELDS.includes(path[2] ?? "")))
      void commandWritten(entry.scope.actors[0] ?? "").then(refreshCards);
    if (entry.changes.some(changesWhoKnows)) Hooks.once("updateCombatant", refreshCards);
  });
}

function redrawCard(message: ChatMessage.Implementation): void {
  // Documented, and missing from the types.
  const log = ui.chat as unknown as {
    element: HTMLElement;
    updateMessage(message: ChatMessage.Implementation): Promise<void>;
  };
  // Foundry would post a message that is not in the log, even one that this user may not see.
  if (log.element.querySelector(`[data-message-id="${message.id}"]`)) void log.updateMessage(message);
}

/** A card is drawn from what its reader may know, so all are drawn again when that changes. */
export function refreshCards(): void {
  for (const message of game.messages) if (cardOf(message)) redrawCard(message);
}
