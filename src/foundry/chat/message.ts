import { isInsider, knowsFigures } from "../../engine/viewer.ts";
import { CARDS } from "../../rulesets/views.ts";
import type { Section } from "../../ui/cards/line.ts";
import { type CardData, cardOf } from "../data/models.ts";
import { newerDocumentRefusal } from "../format.ts";
import { t } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { actorAt, crewed, isVessel } from "../store/actors.ts";
import { currentHistory } from "../store/history.ts";
import { viewerFor } from "../store/read.ts";
import { renderHtml } from "../templates.ts";

function sectionsOf({ events, unseen }: CardData): Section[] {
  const viewer = viewerFor(game.user);
  const allows = (test: typeof knowsFigures) => (id: string) => {
    const actor = actorAt(id);
    return viewer.gm || (isVessel(actor) && test(viewer, crewed(actor)));
  };
  const insider = allows(isInsider);
  const sees = (id: string): boolean => !unseen.includes(id) || insider(id);
  return CARDS.sections(
    { t, gm: viewer.gm, knowsFigures: allows(knowsFigures), isInsider: insider, sees },
    events,
  );
}

/** Says that a result did not come from the dice alone. Some faces are secret, so not every reader is given them. */
function notesOf({ typed, amended }: CardData, withFaces: boolean): string[] {
  const rolls = [...new Set(typed.map(({ purpose }) => purpose))].map((purpose) => {
    const faces = typed.filter((die) => die.purpose === purpose).map(({ face }) => face);
    return t("Referee.typedRoll", { roll: t(`Purpose.${purpose}`), faces: faces.join(", ") });
  });
  const note = withFaces ? t("Referee.typed", { rolls: rolls.join("; ") }) : t("Referee.someTyped");
  return [...(amended ? [t("Referee.amended")] : []), ...(rolls.length > 0 ? [note] : [])];
}

/** A card from a newer version shows the plain text that it was stored with. */
function readableCard(message: ChatMessage.Implementation): CardData | null {
  return newerDocumentRefusal(message) ? null : cardOf(message);
}

export function withCards(Base: typeof ChatMessage): unknown {
  return class WildspaceMessage extends Base {
    /** A card that tells only of hidden ships or secret rolls leaves no trace. */
    override get visible(): boolean {
      const card = readableCard(this);
      // Foundry keeps a blind message from its author only if it has rolls.
      if (card && this.blind && !this.isRoll && !game.user.isGM) return false;
      const guarded = card && (card.unseen.length > 0 || CARDS.holdSecret(card.events));
      return super.visible && (!guarded || sectionsOf(card).length > 0);
    }

    override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
      const element = await super.renderHTML(options);
      const card = readableCard(this);
      const body = element.querySelector(".message-content");
      if (!card || !body || !this.isContentVisible) return element;

      const { entry, undone } = card;
      const logged = game.user.isGM ? currentHistory().actionOf(entry).at(-1) : undefined;
      const view = {
        sections: sectionsOf(card),
        notes: notesOf(card, game.user.isGM || (this.isAuthor && !card.amended)),
        undone,
        canUndo: !!logged,
        canAmend: !!logged?.command,
      };
      body.innerHTML = await renderHtml("card/card", view);
      body
        .querySelector("[data-undo]")
        ?.addEventListener("click", () => void sendOrWarn({ type: "undo", entry }));
      body
        .querySelector("[data-amend]")
        ?.addEventListener("click", () => void import("./amend.ts").then(({ amend }) => amend(entry)));
      return element;
    }
  };
}
