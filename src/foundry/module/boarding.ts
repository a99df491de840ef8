// Hands a boarding over to an ordinary Combat of the host's. The battle is held for as long as that Combat exists.
import * as v from "valibot";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { isUp } from "../../engine/state/person.ts";
import type { Field } from "../../ui/forms/form.ts";
import { reseat } from "../crew/posts.ts";
import { type BattleButton, flagOf, host } from "../host.ts";
import { t } from "../i18n.ts";
import { isReferee } from "../referee/election.ts";
import { keepFlying } from "../referee/self-flying.ts";
import { ask } from "../sheets/dialogs.ts";
import { type CrewActor, documentAt, isCrew, isVessel, shipsOf } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { guestsAboard } from "./crew/guest-crew.ts";

const Handover = v.object({
  battle: v.string(),
  /** The scene that was active before, and the UUIDs of the tokens that were placed for the fight. */
  scene: v.nullable(v.string()),
  placed: v.array(v.string()),
});

type Handover = v.InferOutput<typeof Handover>;

function handoverOf(combat: Combat.Implementation): Handover | null {
  const stored = flagOf(combat, "boarding");
  return v.is(Handover, stored) ? stored : null;
}

function deckFightOf(battle: Combat.Implementation): Combat.Implementation | undefined {
  return game.combats.find((combat) => handoverOf(combat)?.battle === battle.id);
}

export function holdRefusal(battle: Combat.Implementation): Refusal | null {
  const fight = deckFightOf(battle);
  return fight ? refusal("handedOver", { scene: fight.scene?.name ?? "" }) : null;
}

export function boardingButtons(battle: Combat.Implementation): BattleButton[] {
  const fight = deckFightOf(battle);
  if (fight)
    return [
      { label: t("Boarding.end"), icon: "flag-checkered", press: async () => void (await fight.endCombat()) },
    ];
  const offered =
    battle.started &&
    battle.combatants.some(({ actor }) => isVessel(actor) && guestsAboard(actor).length > 0);
  const press = async (): Promise<void> => (await import("./boarding-setup.ts")).handBoardingOver(battle);
  return offered ? [{ label: t("Boarding.handOver"), icon: "people-arrows", press }] : [];
}

/** Hit points are read live. Someone who is marked defeated with some left has either yielded or been healed. */
async function askWhoYielded(fight: Combat.Implementation): Promise<CrewActor[]> {
  const marked = fight.combatants.contents.flatMap(({ defeated, actor }) =>
    defeated && isCrew(actor) && isUp(host.crew.read(actor)) && shipsOf(actor).length > 0 ? actor : [],
  );
  if (marked.length === 0) return [];
  const fields = marked.map(({ uuid, name }): Field => ({ name: uuid, label: name, type: "checkbox" }));
  const answers = await ask({
    title: t("Boarding.end"),
    submit: t("Boarding.goOn"),
    groups: [{ legend: t("Boarding.yielded"), hint: t("Boarding.yieldedHint"), fields }],
  });
  return marked.filter(({ uuid }) => !!answers && uuid in answers);
}

async function clearDeck({ placed }: Handover): Promise<void> {
  for (const token of placed.map(documentAt)) if (token instanceof TokenDocument) await token.delete();
}

async function resumeBattle(handover: Handover, yielded: CrewActor[]): Promise<void> {
  for (const person of yielded) for (const ship of shipsOf(person)) await reseat(ship, person.uuid, null);
  await clearDeck(handover);
  const battle = game.combats.get(handover.battle);
  if (!battle) return void ui.notifications?.info(t("Boarding.overAlone"));
  await game.scenes.get(handover.scene ?? "")?.activate();
  await battle.activate();
  const names = yielded.map(({ name }) => name).join(", ");
  ui.notifications?.info(
    foundry.utils.escapeHTML(names ? t("Boarding.overWithout", { names }) : t("Boarding.over")),
  );
  keepFlying();
}

/** The question is not queued, since orders and edits would wait for its answer. */
async function endDeckFight(fight: Combat.Implementation, handover: Handover): Promise<void> {
  const yielded = game.combats.has(handover.battle) ? await askWhoYielded(fight) : [];
  await queued(() => resumeBattle(handover, yielded));
}

export function watchBoardings(): void {
  Hooks.on("deleteCombat", (fight) => {
    const handover = handoverOf(fight);
    if (handover && isReferee()) void endDeckFight(fight, handover);
  });
}
