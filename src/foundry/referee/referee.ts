// The referee, on Foundry's documents. It is fetched by the tab that becomes the referee.
import { isRefusal } from "../../engine/refusal.ts";
import type { BattleStore, Session } from "../../referee/ports.ts";
import { Referee } from "../../referee/referee.ts";
import { CHAT_CARDS } from "../chat/cards.ts";
import { newerRefusal, newerWorldRefusal } from "../format.ts";
import { setting } from "../settings.ts";
import { documentsOf, scopeOfCombat, scopeOfShips } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { keepOnCanvas } from "../store/edge.ts";
import { markSettled, storedEntries, storeEntry } from "../store/history.ts";
import { asStored, readBattle, readStored, rulesOf } from "../store/read.ts";
import { writeChanges } from "../store/write.ts";
import { isReferee } from "./election.ts";

const store: BattleStore = {
  entries: storedEntries,
  storeEntry,
  settled: () => setting("settled"),
  markSettled,

  scopeOf(actors, combatId, viewed) {
    const combat = game.combats.get(combatId ?? "");
    return combat ? { ...scopeOfCombat(combat), actors } : scopeOfShips(actors, viewed);
  },
  async open(scope, userId) {
    const criticalTable = await chosenCriticalTable(rulesOf(documentsOf(scope)));
    if (isRefusal(criticalTable)) return criticalTable;
    const documents = documentsOf(scope);
    const context = readBattle(documents, game.users.get(userId));
    context.battle.criticalTable = criticalTable;
    return {
      context,
      hasCombat: documents.combat !== null,
      fitted: (before, outcome) => keepOnCanvas(documents, before, outcome),
      asStored: (changes) => asStored(documents, changes),
    };
  },
  read: (scope) => readStored(documentsOf(scope)),
  write: (scope, ...write) => writeChanges(documentsOf(scope), ...write),
  writeRefusal: (scope) => newerWorldRefusal() ?? (scope ? newerRefusal(scope) : null),
};

const session: Session = {
  isReferee,
  isConnected: () => game.socket.connected,
  isPaused: () => game.paused,
  now: () => game.time.serverTime,
  worldTime: () => game.time.worldTime,
  typedDice: () => setting("typedDice"),
  // As Foundry rolls a die, so that a module that replaces its random source is obeyed.
  dice: (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides),
  newId: () => foundry.utils.randomID(),
  onResolved: (order, events) => void Hooks.callAll("wildspace.resolved", order, events),
};

export const referee = new Referee({ store, cards: CHAT_CARDS, session });
