import type { Die } from "../../engine/dice/dice.ts";
import { cardSections, isSecret } from "../../rulesets/views.ts";
import { cardText } from "../../ui/cards/text.ts";
import type { ChatMode } from "../compat.ts";
import { cardOf } from "../data/card.ts";
import { t } from "../i18n.ts";
import type { HistoryEntry, Report } from "../referee/entry.ts";
import { isCurrent } from "../referee/history.ts";
import { pause } from "../referee/waiting.ts";
import { allAccepted } from "../store/write.ts";

/** A whole crew's checks would bury the table in animated dice. The card still lists them all. */
const MOST_ANIMATED = 30;
/** Dice So Nice does not always report the end of an animation. */
const LONGEST_ANIMATION_MS = 3500;

/** One Roll for all the dice, since a reader who may not see them gets a placeholder for each Roll. */
function rollsOf(dice: readonly Die[]): Roll.Any[] {
  const { Die, OperatorTerm } = foundry.dice.terms;
  const shown = dice.slice(0, MOST_ANIMATED);
  const terms = [...new Set(shown.map(({ sides }) => sides))].flatMap((faces) => {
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
function publicText({ events, unseen }: Report): string {
  const reader = {
    t,
    gm: false,
    knowsFigures: () => false,
    isInsider: () => false,
    sees: (id: string) => !unseen.includes(id),
  };
  return cardText(cardSections(reader, events))
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

function cardsOf(entryId: string): ChatMessage.Stored[] {
  return game.messages.filter((message) => cardOf(message)?.entry === entryId);
}

/** Gives the card if it has just been posted. A module may stop a card, and the command still stands. */
export async function postCard(entry: HistoryEntry): Promise<ChatMessage.Stored | undefined> {
  const { id, user, mode, report, amends } = entry;
  if (!report || cardsOf(id).length > 0) return undefined;
  const { events, dice, unseen, typed = [] } = report;
  const data = {
    _id: report.id ?? null,
    type: "card" as const,
    author: user,
    whisper: audience(mode, user),
    blind: mode === "blind",
    content: publicText(report),
    // A message with rolls leaves a placeholder and rattles dice, which would give a hidden ship away.
    rolls: unseen.length > 0 || events.some(isSecret) ? [] : rollsOf(dice),
    system: structuredClone({ entry: id, events, unseen, typed, amended: amends !== undefined }),
  };
  return ChatMessage.implementation.create(data, { keepId: true });
}

export async function removeCard({ id }: HistoryEntry): Promise<undefined> {
  const ids = cardsOf(id).map((card) => card.id);
  if (ids.length > 0) await allAccepted(ids, ChatMessage.implementation.deleteDocuments(ids));
}

/** With Dice So Nice, waits for a new card's dice to land, so that no hull drops before they do. */
export async function diceThrown(posted: Promise<ChatMessage.Stored | undefined>): Promise<void> {
  const { dice3d } = game as { dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> } };
  const card = dice3d && (await posted);
  if (card?.isRoll)
    await Promise.race([dice3d?.waitFor3DAnimationByMessageID(card.id), pause(LONGEST_ANIMATION_MS)]);
}

/** Strikes out the cards that an entry undoes or amends, and restores one whose amendment is gone. */
export async function markCards(entry: HistoryEntry, journal: readonly HistoryEntry[]): Promise<void> {
  const concerned = [entry, ...journal.filter(({ id }) => entry.undoes.includes(id))];
  const ids = new Set([...entry.undoes, ...concerned.flatMap(({ amends }) => amends ?? [])]);
  const updates = [...ids].flatMap((id) => {
    const undone = !isCurrent(id, journal);
    const wrong = cardsOf(id).filter((card) => cardOf(card)?.undone !== undone);
    return wrong.map((card) => ({ _id: card.id, system: { undone } }));
  });
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
}
