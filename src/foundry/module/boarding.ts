// Hands a boarding over to an ordinary Combat of the host's. The battle is held for as long as that Combat exists.
import { uniq } from "es-toolkit";
import * as v from "valibot";
import { list } from "../../engine/command.ts";
import { type Answer, type Refusal, refusal } from "../../engine/refusal.ts";
import { Id, PersonId } from "../../engine/state/fields.ts";
import { editWithout } from "../../engine/state/vessel.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import type { BattleScope } from "../../referee/history.ts";
import type { Field } from "../../ui/forms/form.ts";
import { missingCrew } from "../crew/missing.ts";
import { flagOf, host } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { isReferee } from "../referee/election.ts";
import { operation, sendOperation } from "../referee/operation.ts";
import { sendOrWarn } from "../referee/send.ts";
import { ask } from "../sheets/dialogs.ts";
import { actorAt, type CrewActor, isCrew, isVessel, shipsOf } from "../store/actors.ts";
import { alteration, deletion, worldDocument } from "../store/documents.ts";
import { vesselChanges } from "../store/edit.ts";
import { originalOf, presentForm } from "./crew/forms.ts";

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

export function deckFightOf(battle: Combat.Implementation): Combat.Implementation | undefined {
  return game.combats.find((combat) => handoverOf(combat)?.battle === battle.id);
}

export function holdRefusal(battle: Combat.Implementation): Refusal | null {
  const fight = deckFightOf(battle);
  return fight ? refusal("handedOver", { scene: fight.scene?.name ?? "" }) : null;
}

/** A battle's ships without its Combat, which takes no orders while it is held. */
export function scopeBeside(battle: Combat.Implementation | undefined): BattleScope {
  const ships = battle?.combatants.contents.flatMap(({ actor }) => (isVessel(actor) ? actor.uuid : []));
  return { combat: null, scene: null, actors: ships ?? [] };
}

/** Shows a scene to everyone, and takes out of the tracker any Combat that is active there, but for `combat`. */
export function activating(
  scene: Scene.Implementation | undefined,
  combat?: Combat.Implementation,
): DocumentChange[] {
  const rivals = game.combats.filter((one) => one.active && one !== combat && (one.scene ?? scene) === scene);
  const former = scene && game.scenes.filter((one) => one.active && one !== scene);
  return [
    ...[...rivals, ...(former ?? [])].map((one) => alteration(one, { active: false })),
    ...[combat, scene].flatMap((one) => (one ? alteration(one, { active: true }) : [])),
  ];
}

/** Hit points are read live. Someone who is marked defeated with some left has either yielded or been healed. */
function mayHaveYielded(fight: Combat.Implementation): CrewActor[] {
  return fight.combatants.contents.flatMap(({ isDefeated, actor }) => {
    const person = isDefeated && isCrew(actor) && originalOf(actor);
    return isCrew(person) && host.crew.read(person).hitPoints.value > 0 && shipsOf(person).length > 0
      ? person
      : [];
  });
}

/** Foundry marks the defeated with the status of the dead, which would keep someone who fights on from their post. */
function skullsOf(person: CrewActor): ActiveEffect.Implementation[] {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  return presentForm(person).effects.filter(({ statuses }) => [...statuses].includes(DEFEATED));
}

async function askWhoYielded(marked: CrewActor[]): Promise<CrewActor[]> {
  const fields = marked.map(({ uuid, name }): Field => ({ name: uuid, label: name, type: "checkbox" }));
  const answers = await ask({
    title: t("Boarding.end"),
    submit: t("Boarding.goOn"),
    groups: [{ legend: t("Boarding.yielded"), hint: t("Boarding.yieldedHint"), fields }],
  });
  return marked.filter(({ uuid }) => !!answers && uuid in answers);
}

/** Those who have yielded leave their posts, the tokens that were placed for the fight go, and the battle is shown again. */
export const END_DECK_FIGHT = operation("endDeckFight", { fight: Id, yielded: list(PersonId) }, (input) => {
  const fight = game.combats.get(input.fight);
  const handover = fight && handoverOf(fight);
  if (!fight || !handover) return null;
  const battle = game.combats.get(handover.battle);
  const yielded = input.yielded.map(actorAt).filter(isCrew);
  const changes = uniq(yielded.flatMap(shipsOf)).flatMap((ship) =>
    vesselChanges(ship, (vessel, rules) => {
      const missing = missingCrew(ship).map(({ id }) => id);
      editWithout(vessel, missing, missing, () => {
        for (const { uuid } of yielded) rules.vessel.seat(vessel, uuid, null, rules);
      });
    }),
  );
  const shown = battle ? activating(game.scenes.get(handover.scene ?? ""), battle) : [];
  const staying = battle ? uniq(mayHaveYielded(fight)).filter((one) => !yielded.includes(one)) : [];
  const names = yielded.map(({ name }) => name).join(", ");
  return {
    scope: scopeBeside(battle),
    documents: [
      ...shown.filter(({ uuid }) => uuid !== fight.uuid),
      deletion(fight),
      ...staying.flatMap(skullsOf).map(deletion),
      ...handover.placed.flatMap((uuid) => worldDocument(uuid) ?? []).map(deletion),
    ],
    changes,
    notice: {
      key: !battle ? "deckFightAlone" : names ? "deckFightYielded" : "deckFightOver",
      values: { names },
    },
  };
});

/** Undefined for a Combat that is no deck fight of ours. */
export function endDeckFight(fight: Combat.Implementation): Promise<Answer | null> | undefined {
  const handover = handoverOf(fight);
  if (!handover) return undefined;
  const end = (yielded: CrewActor[]): Promise<Answer | null> =>
    sendOperation<typeof END_DECK_FIGHT>("endDeckFight", {
      fight: fight.id ?? "",
      yielded: yielded.map(({ uuid }) => uuid),
    });
  const marked = game.combats.has(handover.battle) ? mayHaveYielded(fight) : [];
  if (marked.length === 0) return end([]);
  // Whoever is deleting the Combat, which may be a macro, is not kept waiting for the GM's answer.
  void askWhoYielded(marked).then(end).then(warn);
  return Promise.resolve(null);
}

/** Opens the turn that is due once a deck fight is gone, in case the active ship was removed while the battle was held. */
export function resumeAfterDeckFight(fight: Combat.Implementation): void {
  const battle = game.combats.get(handoverOf(fight)?.battle ?? "");
  if (isReferee() && battle?.started) void sendOrWarn({ type: "resume" }, battle);
}
