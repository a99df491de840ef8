// The referee, on Foundry's documents.
import { isRefusal } from "../../engine/refusal.ts";
import type { BattleStore, DocumentStore, Session } from "../../referee/ports.ts";
import { Referee } from "../../referee/referee.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { belongingsFor, withBelongingsMoved } from "../campaign/belongings.ts";
import { withPrizeKept } from "../campaign/prizes.ts";
import { weaponsForSale } from "../campaign/stock.ts";
import { undoingWithBelongings } from "../campaign/undo-belongings.ts";
import { CHAT_CARDS } from "../chat/cards.ts";
import { LINK_SHIP } from "../crew/linking.ts";
import { rollDie } from "../dice.ts";
import { formatRefusal, worldRefusal } from "../format.ts";
import { host } from "../host.ts";
import { setting } from "../settings.ts";
import { battleStateOf, documentsOf, scopeOfCombat, scopeOfShips } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { keepOnCanvas } from "../ship/edge.ts";
import { createAndUpdate, deleteDocuments } from "../store/documents.ts";
import { markSettled, storedEntries, storeEntry } from "../store/history.ts";
import { asStored, readBattle, readStored, rulesOf } from "../store/read.ts";
import { confirmedSpending } from "../store/spent.ts";
import { writeChanges } from "../store/write.ts";
import { REMOVE_FIELD, SCATTER_FIELD } from "../terrain/field.ts";
import { terrainRefusal } from "../terrain/regions.ts";
import { SET_UP_BATTLE } from "../tools/quick-start/sample-setup.ts";
import { clearCheck } from "../tools/system-check/document-batch.ts";
import { END_BATTLE } from "../tracker/ending.ts";
import { isReferee } from "./election.ts";

export { keepFlying } from "./self-flying.ts";

const OPERATIONS = [END_BATTLE, LINK_SHIP, REMOVE_FIELD, SCATTER_FIELD, SET_UP_BATTLE];

const WORLD_DOCUMENTS: DocumentStore = {
  operations: () => [...OPERATIONS, ...(host.operations ?? [])],
  complete(outcome) {
    const kept = withPrizeKept(outcome);
    return isRefusal(kept) ? kept : withBelongingsMoved(kept);
  },
  spent: confirmedSpending,
  undoing: undoingWithBelongings,
  createAndUpdate,
  delete: deleteDocuments,
};

const store: BattleStore = {
  entries: storedEntries,
  storeEntry,
  settled: () => setting("settled"),
  markSettled,

  scopeOf(actors, combatId, viewed) {
    const combat = game.combats.get(combatId ?? "");
    return combat ? { ...scopeOfCombat(combat), actors } : scopeOfShips(actors, viewed);
  },
  async open(scope, userId, order) {
    const criticalTable = await chosenCriticalTable(
      rulesOf({ scope, combat: game.combats.get(scope.combat ?? "") ?? null }),
    );
    if (isRefusal(criticalTable)) return criticalTable;
    const user = game.users.get(userId);
    const forSale =
      order && RULESETS.traitsOf(order.type).needsStock && user && !user.isGM && (await weaponsForSale(user));
    const belongings = order && (await belongingsFor(order));
    const documents = documentsOf(scope);
    const context = readBattle(documents, user);
    if (forSale && context.battle.world) context.battle.world.forSale = forSale.map(({ thing }) => thing);
    if (belongings && context.battle.world) context.battle.world.belongings = belongings;
    const overgrown = terrainRefusal(documents.scene, context.rules);
    if (overgrown) return overgrown;
    context.battle.criticalTable = criticalTable;
    return {
      context,
      hasCombat: documents.combat !== null,
      digests: documents.combat !== null && battleStateOf(documents.combat).digest,
      withinMap: (before, outcome) => keepOnCanvas(documents, before, outcome),
      asStored: (changes) => asStored(documents, changes),
    };
  },
  read: (scope, only) => readStored(documentsOf(scope), only),
  write: (scope, ...write) => writeChanges(documentsOf(scope), ...write),
  writeRefusal: (entry) => worldRefusal() ?? (entry ? formatRefusal(entry.scope) : null),
  documents: WORLD_DOCUMENTS,
  // Foundry cannot fetch a world's documents again, other than by loading the page.
  reload: () => new Promise(() => location.reload()),
};

/** For an operation that plays a command in a battle. */
export const openBattle: BattleStore["open"] = (...asked) => store.open(...asked);

const session: Session = {
  isReferee,
  isConnected: () => game.socket.connected,
  isPaused: () => game.paused,
  now: () => game.time.serverTime,
  worldTime: () => game.time.worldTime,
  typedDice: () => setting("typedDice"),
  // As Foundry rolls a die, so that a module that replaces its random source is obeyed.
  dice: rollDie,
  newId: () => foundry.utils.randomID(),
  onResolved: (order, events) => void Hooks.callAll("wildspace.resolved", order, events),
};

export const referee = new Referee({ store, cards: CHAT_CARDS, session });

/** Finishes what the last referee left half done, and clears away a System check that was cut short. */
export async function takeOver(): Promise<void> {
  await referee.takeOver();
  if (isReferee()) await clearCheck();
}
