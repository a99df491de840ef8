import type { Entry } from "../../battle/journal.ts";
import type { Die } from "../../rules/dice.ts";
import { cardSections, isSecret } from "../../views/card/card.ts";
import { cardText } from "../../views/card/text.ts";
import { cardOf } from "../data/card.ts";
import type { ChatMode } from "../generation.ts";
import { say } from "../words.ts";
import type { Deed, Report } from "./deed.ts";

/** A whole crew's checks would bury the table in animated dice. The card still lists them all. */
const MOST_ANIMATED = 30;

function rollsOf(dice: readonly Die[]): Roll.Any[] {
  return dice.slice(0, MOST_ANIMATED).map(({ sides, face }) => {
    const die = new foundry.dice.terms.Die({
      number: 1,
      faces: sides,
      results: [{ result: face, active: true }],
    });
    return foundry.dice.Roll.fromTerms([die]);
  });
}

function audience(mode: ChatMode, author: string): string[] {
  if (mode === "public") return [];
  return mode === "self" ? [author] : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}

/** What anyone may know of it, for exports of the chat log. */
function publicText({ events, unseen }: Report): string {
  const reader = {
    say,
    gm: false,
    knowsFigures: () => false,
    isInsider: () => false,
    sees: (id: string) => !unseen.includes(id),
  };
  return cardText(cardSections(reader, events))
    .map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`)
    .join("");
}

export async function postCard({ id, user, mode, report }: Entry<Deed>): Promise<void> {
  if (!report || game.messages.some((message) => cardOf(message)?.entry === id)) return;
  const { events, dice, unseen } = report;
  await ChatMessage.implementation.create({
    type: "card",
    author: user,
    whisper: audience(mode, user),
    blind: mode === "blind",
    content: publicText(report),
    // A message with rolls leaves a placeholder and rattles dice, which would give a hidden ship away.
    rolls: unseen.length > 0 || events.some(isSecret) ? [] : rollsOf(dice),
    system: { entry: id, events, unseen },
  });
}

export async function markUndone(entryIds: readonly string[]): Promise<void> {
  const cards = game.messages.filter((message) => entryIds.includes(cardOf(message)?.entry ?? ""));
  if (cards.length === 0) return;
  await ChatMessage.implementation.updateDocuments(
    cards.map(({ id }) => ({ _id: id, system: { undone: true } })),
  );
}
