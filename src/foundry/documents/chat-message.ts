import { knowsFigures } from "../../battle/viewer.ts";
import { cardSections, isSecret } from "../../views/card/card.ts";
import type { Section } from "../../views/card/line.ts";
import { cardOf, type CardData } from "../data/card.ts";
import { standing } from "../referee/journal.ts";
import { order } from "../referee/send.ts";
import { actorAt, crewed, isVessel } from "../state/actors.ts";
import { viewerFor } from "../state/read.ts";
import { renderHtml } from "../templates.ts";
import { say } from "../words.ts";

function sectionsOf({ events, unseen }: CardData): Section[] {
  const viewer = viewerFor(game.user);
  const knows = (id: string): boolean => {
    const actor = actorAt(id);
    return viewer.gm || (isVessel(actor) && knowsFigures(viewer, crewed(actor)));
  };
  return cardSections(
    { say, gm: viewer.gm, knowsFigures: knows, sees: (id) => !unseen.includes(id) || knows(id) },
    events,
  );
}

export class WildspaceMessage extends ChatMessage {
  /** A card that tells only of hidden ships or secret rolls leaves no trace. */
  override get visible(): boolean {
    const card = cardOf(this);
    const guarded = card && (card.unseen.length > 0 || card.events.some(isSecret));
    return super.visible && (!guarded || sectionsOf(card).length > 0);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = cardOf(this);
    const body = element.querySelector(".message-content");
    if (!card || !body || !this.isContentVisible) return element;

    const { entry, undone } = card;
    const canUndo = game.user.isGM && standing().some(({ id }) => id === entry);
    body.innerHTML = await renderHtml("card/card", { sections: sectionsOf(card), undone, canUndo });
    body.querySelector("[data-undo]")?.addEventListener("click", () => void order({ type: "undo", entry }));
    return element;
  }
}
