import { delay, partition, sumBy, uniq } from "es-toolkit";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { isInsider } from "../../engine/viewer.ts";
import type { HistoryEntry, Report } from "../../referee/history.ts";
import { CARDS, RULESETS } from "../../rulesets/index.ts";
import type { Reader, Section } from "../../ui/cards/line.ts";
import { cardText, digestLine } from "../../ui/cards/text.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { amendmentForm } from "../../ui/forms/amend.ts";
import { counted, explain } from "../../ui/i18n.ts";
import { sideName } from "../../ui/sides.ts";
import { mayDisposeOf, openCampaignForm } from "../campaign/open.ts";
import { type CardData, cardOf, type CardTurn, turnsOf } from "../data/models.ts";
import { newerDocumentRefusal } from "../format.ts";
import { t, warn } from "../i18n.ts";
import { send, sendInOrder } from "../referee/send.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { actorAt, crewed, isVessel, presentActor, type VesselActor } from "../store/actors.ts";
import { documentsOf } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { currentHistory } from "../store/history.ts";
import { knowsActor, rulesOf, viewerFor } from "../store/read.ts";
import { renderHtml } from "../templates.ts";

/** The card stands until the referee has accepted its amendment. */
async function amend(entryId: string): Promise<void> {
  const entry = currentHistory().actionOf(entryId).at(-1);
  if (!entry?.command) return warn(refusal("forgotten"));
  const documents = documentsOf(entry.scope);
  const rules = rulesOf(documents);
  const table = await chosenCriticalTable(rules);
  if (isRefusal(table)) return warn(table);

  await dispatch(
    { ...uiPort(), send: (command) => send(command, documents.combat, entryId) },
    amendmentForm(t, entry.command, table ?? rules.criticals?.table, RULESETS.commandSchema.options),
  );
}

/** This user, as the reader of a card on which these vessels were hidden. */
export function cardReader(unseen: readonly string[]): Reader {
  const viewer = viewerFor(game.user);
  const allows = (test: (actor: VesselActor) => boolean) => (id: string) => {
    const actor = actorAt(id);
    return viewer.gm || (isVessel(actor) && test(actor));
  };
  const insider = allows((actor) => isInsider(viewer, crewed(actor)));
  const sees = (id: string): boolean => !unseen.includes(id) || insider(id);
  return {
    t,
    gm: viewer.gm,
    knowsFigures: allows((actor) => knowsActor(viewer, actor)),
    isInsider: insider,
    sees,
    mayDisposeOf: (id) => mayDisposeOf(presentActor(id)),
  };
}

function sectionsOf({ events, unseen }: Pick<CardData, "events" | "unseen">): Section[] {
  return CARDS.sections(cardReader(unseen), events);
}

function noticeOf({ notice }: CardData | Report): Section[] {
  return notice && game.user.isGM ? [{ title: t(`Operation.${notice.key}`, notice.values), lines: [] }] : [];
}

/** Says that a result did not come from the dice alone. Some faces are secret, so not every reader is given them. */
function notesOf({ typed, amended }: CardData, withFaces: boolean): string[] {
  const rolls = uniq(typed.map(({ purpose }) => purpose)).map((purpose) => {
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

/** Adds to a refused undo how to take back the later action in its way: by the first line of its card, if it has one. */
function withWayBack(refused: Refusal): Refusal {
  const history = currentHistory();
  const entry = history.live.find(({ id }) => id === refused.values.laterEntry);
  if (!entry) return refused;
  const { report, scope } = entry;
  const reason = explain(t, refused);
  const card = report && cardText([...noticeOf(report), ...sectionsOf(report)])[0];
  if (card) return refusal("Undo.laterCard", { reason, card });
  const way = history.wayBack(entry, (combat) => !!game.combats.get(combat)?.started);
  return refusal(`Undo.NoCard.${way}`, { reason, name: actorAt(scope.actors[0] ?? "")?.name ?? "" });
}

/** A monster's own sheet is reached only through its creature, so an undo cannot heal it once that is deleted. */
function warnOfWoundsLeft(action: readonly HistoryEntry[]): void {
  const wounds = action
    .flatMap(({ changes }) => changes)
    .filter(({ path: [, id = "", ...field] }) => field.join() === "monster,hitPoints,value" && !actorAt(id));
  const points = sumBy(wounds, ({ before, after }) => Number(before) - Number(after));
  if (points > 0) warn(refusal("Undo.woundLeft", { points }));
}

/** Takes the turns back, newest first, as far as the referee allows. */
async function undoAll(entries: readonly string[]): Promise<void> {
  for (const entry of entries.toReversed()) {
    const action = currentHistory().actionOf(entry);
    const refused = await sendInOrder({ type: "undo", entry });
    if (refused) return warn(withWayBack(refused));
    warnOfWoundsLeft(action);
  }
}

/** The turns that this reader has opened. They stay open when their digest is drawn or posted again. */
const opened = new Set<string>();

async function drawDigest(
  body: Element,
  card: CardData,
  { key, side, round }: NonNullable<CardData["digest"]>,
): Promise<void> {
  const canUndo = ({ entry }: CardTurn): boolean => game.user.isGM && currentHistory().isCurrent(entry);
  const reader = cardReader([]);
  const all = turnsOf(card).map((turn) => {
    const view = CARDS.card(reader, turn.events);
    return { ...turn, ...view, summary: digestLine(t, view.sections), canUndo: canUndo(turn) };
  });
  const standing = all.filter(canUndo).map(({ entry }) => entry);
  const [turns, quiet] = partition(all, ({ events }) => CARDS.isEventful(reader, events));
  body.innerHTML = await renderHtml("card/digest", {
    key,
    title: t("Digest.title", { side: sideName(t, side), round }),
    turns,
    // The GM keeps the quiet turns, folded away, for their Undo.
    quiet: reader.gm ? quiet : [],
    quietTitle: counted(t, "Digest.quietTurns", quiet.length),
    canUndo: standing.length > 0,
  });
  body.querySelector("[data-undo-all]")?.addEventListener("click", () => void undoAll(standing));
  for (const turn of body.querySelectorAll<HTMLDetailsElement>("[data-entry]")) {
    const { entry = "" } = turn.dataset;
    turn.open = opened.has(entry);
    turn.addEventListener("toggle", () => void (turn.open ? opened.add(entry) : opened.delete(entry)));
    turn
      .querySelector(":scope > .ws-card [data-undo]")
      ?.addEventListener("click", () => void undoAll([entry]));
  }
}

/** Replaces the stored text of a rendered message with the card as this reader may know it. */
async function drawCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const card = readableCard(message);
  const body = element.querySelector(".message-content");
  if (!card || !body || !message.isContentVisible) return;

  if (card.digest) return drawDigest(body, card, card.digest);
  const { entry, undone } = card;
  const logged = game.user.isGM ? currentHistory().actionOf(entry).at(-1) : undefined;
  const { sections, bookkeeping } = CARDS.card(cardReader(card.unseen), card.events);
  const view = {
    sections: [...noticeOf(card), ...sections],
    bookkeeping,
    notes: notesOf(card, game.user.isGM || (message.isAuthor && !card.amended)),
    undone,
    canUndo: !!logged,
    canAmend: !!logged?.command,
  };
  body.innerHTML = await renderHtml("card/card", view);
  for (const button of body.querySelectorAll<HTMLElement>("[data-form]")) {
    const { form = "", ship = "", other } = button.dataset;
    button.addEventListener("click", () => void openCampaignForm(form, presentActor(ship), { other }));
  }
  body.querySelector("[data-undo]")?.addEventListener("click", () => void undoAll([entry]));
  body.querySelector("[data-amend]")?.addEventListener("click", () => void amend(entry));
}

export function withCards(Base: typeof ChatMessage): unknown {
  return class WildspaceMessage extends Base {
    /**
     * Gives each card a `renderHTML` of its own. Foundry stops calling a host's `getHTML` once the class
     * overrides `renderHTML`, so a method of the class would change how the host's messages are drawn.
     */
    constructor(...args: ConstructorParameters<typeof ChatMessage>) {
      super(...args);
      if (!cardOf(this)) return;
      const inherited = Object.getPrototypeOf(this) as ChatMessage.Implementation;
      this.renderHTML = async (options) => {
        const element = await inherited.renderHTML.call(this, options);
        await drawCard(this, element);
        return element;
      };
    }

    /** A card that tells only of hidden ships or secret rolls leaves no trace, and nor does a digest of quiet turns. */
    override get visible(): boolean {
      const card = readableCard(this);
      // Foundry keeps a blind message from its author only if it has rolls.
      if (card && this.blind && !this.isRoll && !game.user.isGM) return false;
      if (card?.digest && !game.user.isGM) {
        const reader = cardReader([]);
        return super.visible && turnsOf(card).some(({ events }) => CARDS.isEventful(reader, events));
      }
      const guarded = card && !card.digest && (card.unseen.length > 0 || CARDS.holdSecret(card.events));
      return super.visible && (!guarded || noticeOf(card).length + sectionsOf(card).length > 0);
    }
  };
}

/** Dice So Nice does not always report the end of an animation. */
const LONGEST_ANIMATION_MS = 3500;

/** With Dice So Nice, waits for a new card's dice to land, so that no hull drops before they do. */
export async function diceThrown(posted: Promise<ChatMessage.Stored | undefined>): Promise<void> {
  const { dice3d } = game as { dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> } };
  const card = dice3d && (await posted);
  if (card?.isRoll)
    await Promise.race([dice3d?.waitFor3DAnimationByMessageID(card.id), delay(LONGEST_ANIMATION_MS)]);
}
