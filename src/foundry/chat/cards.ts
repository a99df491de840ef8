import { uniq } from "es-toolkit";
import type { Die } from "../../engine/dice/dice.ts";
import { same } from "../../engine/plain-data.ts";
import type { ChatMode, HistoryEntry, Report } from "../../referee/history.ts";
import type { CardLog } from "../../referee/ports.ts";
import { CARDS } from "../../rulesets/index.ts";
import { outsider } from "../../ui/cards/line.ts";
import { cardText } from "../../ui/cards/text.ts";
import { type CardData, cardOf, type CardTurn, turnsOf } from "../data/models.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import { allAccepted } from "../store/ruled.ts";
import { diceThrown } from "./message.ts";

/** A whole crew's checks would bury the table in animated dice. The card still lists them all. */
const MOST_ANIMATED = 30;

/** One Roll for all the dice, since a reader who may not see them gets a placeholder for each Roll. */
function rollsOf(dice: readonly Die[]): Roll.Any[] {
  const { Die, OperatorTerm } = foundry.dice.terms;
  const shown = dice.slice(0, MOST_ANIMATED);
  const terms = uniq(shown.map(({ sides }) => sides)).flatMap((faces) => {
    const results = shown.flatMap(({ sides, face }) =>
      sides === faces ? { result: face, active: true } : [],
    );
    return [new OperatorTerm({ operator: "+" }), new Die({ number: results.length, faces, results })];
  });
  return terms.length > 0 ? [foundry.dice.Roll.fromTerms(terms.slice(1))] : [];
}

/** A GM is shown even a Self Roll, since it changes the world. */
function audience(mode: ChatMode, author: string): string[] {
  if (mode === "public") return [];
  return game.users.filter(({ id, isGM }) => isGM || (mode === "self" && id === author)).map(({ id }) => id);
}

/** What anyone may know of it, for exports of the chat log. */
function publicText(turns: readonly Pick<Report, "events">[], unseen: string[]): string {
  return turns
    .flatMap(({ events }) => cardText(CARDS.sections(outsider(t, unseen), events)))
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

function turnsOn(message: ChatMessage.Stored): CardTurn[] {
  const card = cardOf(message);
  return card ? turnsOf(card) : [];
}

/** The part of a card's data that holds these turns. */
function holding(turns: CardTurn[]): object {
  return structuredClone({ ...turns.at(-1), earlier: turns.slice(0, -1) });
}

async function deleteCards(cards: ChatMessage.Stored[]): Promise<void> {
  const ids = cards.map((card) => card.id);
  if (ids.length > 0) await allAccepted(ids, ChatMessage.implementation.deleteDocuments(ids));
}

function cardsOf(entryId: string): ChatMessage.Stored[] {
  return game.messages.filter((message) => turnsOn(message).some(({ entry }) => entry === entryId));
}

/** Gives the card if it has just been posted. A module may stop a card, and the command still stands. */
async function postCard(entry: HistoryEntry): Promise<ChatMessage.Stored | undefined> {
  const { id, user, mode, report, amends } = entry;
  if (!report) return undefined;
  const { events, dice, unseen, typed, notice = null } = report;
  const { ship = "", ...folded } = report.digest ?? {};
  const digest = report.digest ? (folded as CardData["digest"]) : null;
  const [whisper, blind] = [audience(mode, user), mode === "blind"];
  // A digest is posted anew with each turn, so that it stays at the foot of the chat. A turn keeps its readers.
  const older = game.messages.filter(
    (message) =>
      !!digest &&
      message.id !== report.id &&
      cardOf(message)?.digest?.key === digest.key &&
      same([message._source.whisper, message.blind], [whisper, blind]),
  );
  if (game.messages.has(report.id)) return deleteCards(older).then(() => undefined);
  if (cardsOf(id).length > 0) return undefined;
  const turns = [...older.slice(-1).flatMap(turnsOn), { entry: id, ship, events, undone: false }];
  const data = {
    _id: report.id,
    type: host.typeName("card"),
    author: user,
    whisper,
    blind,
    content: publicText(turns, unseen),
    // A message with rolls leaves a placeholder and rattles dice, which would give a hidden ship away.
    rolls: digest || unseen.length > 0 || CARDS.holdSecret(events) ? [] : rollsOf(dice),
    system: structuredClone({
      ...holding(turns),
      unseen,
      typed,
      notice,
      digest,
      amended: amends !== undefined,
    }),
  };
  const card = await ChatMessage.implementation.create(data as never, { keepId: true });
  if (card) await deleteCards(older);
  return card;
}

async function removeCard({ id }: HistoryEntry): Promise<void> {
  const cards = cardsOf(id).map((card) => ({
    card,
    others: turnsOn(card).filter(({ entry }) => entry !== id),
  }));
  await deleteCards(cards.flatMap(({ card, others }) => (others.length === 0 ? card : [])));
  for (const { card, others } of cards)
    if (others.length > 0) await card.update({ content: publicText(others, []), system: holding(others) });
}

export const CHAT_CARDS: CardLog = {
  post(entry) {
    const posted = postCard(entry);
    return { posted, landed: diceThrown(posted) };
  },
  remove: removeCard,
  async mark(entries) {
    const updates = uniq(entries.flatMap(({ id }) => cardsOf(id))).flatMap((card) => {
      const turns = turnsOn(card).map((turn) => ({
        ...turn,
        undone: entries.find(({ id }) => id === turn.entry)?.undone ?? turn.undone,
      }));
      const system = turns.length > 1 ? holding(turns) : { undone: turns[0]?.undone };
      return same(turns, turnsOn(card)) ? [] : { _id: card.id, system };
    });
    if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
  },
};
