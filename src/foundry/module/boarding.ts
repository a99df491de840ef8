// Hands a boarding over to an ordinary Combat of the host's. The battle is held for as long as that Combat exists.
import * as v from "valibot";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { isUp } from "../../engine/state/person.ts";
import { reseat } from "../crew/posts.ts";
import { type BattleButton, flagOf, host } from "../host.ts";
import { t } from "../i18n.ts";
import { isReferee } from "../referee/election.ts";
import { keepFlying } from "../referee/self-flying.ts";
import { documentAt, isCrew, isVessel, shipsOf } from "../store/actors.ts";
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

/** Hit points are read live. Someone who was marked defeated with some left has yielded, and leaves their post. */
async function removeDefeated(fight: Combat.Implementation): Promise<void> {
  const yielded = fight.combatants.contents.flatMap(({ defeated, actor }) =>
    defeated && isCrew(actor) && isUp(host.crew.read(actor)) ? actor : [],
  );
  const names: string[] = [];
  for (const person of yielded) {
    const ships = shipsOf(person);
    for (const ship of ships) await reseat(ship, person.uuid, null);
    if (ships.length > 0) names.push(person.name);
  }
  const text = names.length > 0 ? t("Boarding.overWithout", { names: names.join(", ") }) : t("Boarding.over");
  ui.notifications?.info(foundry.utils.escapeHTML(text));
}

async function resumeBattle(
  fight: Combat.Implementation,
  { battle, scene, placed }: Handover,
): Promise<void> {
  await removeDefeated(fight);
  for (const token of placed.map(documentAt)) if (token instanceof TokenDocument) await token.delete();
  await game.scenes.get(scene ?? "")?.activate();
  await game.combats.get(battle)?.activate();
  keepFlying();
}

export function watchBoardings(): void {
  Hooks.on("deleteCombat", (fight) => {
    const handover = handoverOf(fight);
    if (handover && isReferee()) void queued(() => resumeBattle(fight, handover));
  });
}
