import type { Die } from "../../engine/dice/dice.ts";
import type { ChatMode, HistoryEntry, Report } from "../../referee/history.ts";
import type { CardLog } from "../../referee/ports.ts";
import { pause } from "../../referee/waiting.ts";
import { CARDS } from "../../rulesets/views.ts";
import { outsider } from "../../ui/cards/line.ts";
import { cardText } from "../../ui/cards/text.ts";
import { cardOf } from "../data/models.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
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
  return cardText(CARDS.sections(outsider(t, unseen), events))
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

function cardsOf(entryId: string): ChatMessage.Stored[] {
  return game.messages.filter((message) => cardOf(message)?.entry === entryId);
}

/** Gives the card if it has just been posted. A module may stop a card, and the command still stands. */
async function postCard(entry: HistoryEntry): Promise<ChatMessage.Stored | undefined> {
  const { id, user, mode, report, amends } = entry;
  if (!report || cardsOf(id).length > 0) return undefined;
  const { events, dice, unseen, typed } = report;
  const data = {
    _id: report.id,
    type: host.typeName("card"),
    author: user,
    whisper: audience(mode, user),
    blind: mode === "blind",
    content: publicText(report),
    // A message with rolls leaves a placeholder and rattles dice, which would give a hidden ship away.
    rolls: unseen.length > 0 || CARDS.holdSecret(events) ? [] : rollsOf(dice),
    system: structuredClone({ entry: id, events, unseen, typed, amended: amends !== undefined }),
  };
  return ChatMessage.implementation.create(data as never, { keepId: true });
}

async function removeCard({ id }: HistoryEntry): Promise<undefined> {
  const ids = cardsOf(id).map((card) => card.id);
  if (ids.length > 0) await allAccepted(ids, ChatMessage.implementation.deleteDocuments(ids));
}

/** With Dice So Nice, waits for a new card's dice to land, so that no hull drops before they do. */
async function diceThrown(posted: Promise<ChatMessage.Stored | undefined>): Promise<void> {
  const { dice3d } = game as { dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> } };
  const card = dice3d && (await posted);
  if (card?.isRoll)
    await Promise.race([dice3d?.waitFor3DAnimationByMessageID(card.id), pause(LONGEST_ANIMATION_MS)]);
}

export const CHAT_CARDS: CardLog = {
  post(entry) {
    const posted = postCard(entry);
    return { posted, landed: diceThrown(posted) };
  },
  remove: removeCard,
  async mark(entries) {
    const updates = entries.flatMap(({ id, undone }) =>
      cardsOf(id)
        .filter((card) => cardOf(card)?.undone !== undone)
        .map((card) => ({ _id: card.id, system: { undone } })),
    );
    if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
  },
};
