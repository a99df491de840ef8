// Asks who fights and where, and makes the host's Combat for them.
import { refusal } from "../../engine/refusal.ts";
import { isUp } from "../../engine/state/person.ts";
import { countOf } from "../../rulesets/3e/damage/conditions.ts";
import { type Field, field, type Prompt } from "../../ui/forms/form.ts";
import { host, withFlags } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { ask } from "../sheets/dialogs.ts";
import { type CrewActor, isVessel, type VesselActor } from "../store/actors.ts";
import { documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { readBattle } from "../store/read.ts";
import { guestsAboard } from "./crew/guest-crew.ts";

interface Deck {
  ship: VesselActor;
  people: CrewActor[];
}

function isEngaged(battle: Combat.Implementation, actor: VesselActor): boolean {
  const ship = readBattle(documentsOf(scopeOfCombat(battle))).battle.ships[actor.uuid];
  return !!ship && (!!ship.slot?.host || countOf(ship, "grappled") > 0);
}

/** Those on ships that are grappled or boarded are ticked, or if there are none, everyone. */
function boardingPrompt(battle: Combat.Implementation, decks: Deck[]): Prompt {
  const engaged = decks.filter(({ ship }) => isEngaged(battle, ship));
  const { scene: battleScene } = scopeOfCombat(battle);
  const scenes = game.scenes.contents.toSorted(
    (a, b) => Number(a.id === battleScene) - Number(b.id === battleScene),
  );
  const choices = scenes.map(({ id, name }) => ({ value: id, label: name, selected: false }));
  const groups = decks.map((deck) => {
    const value = engaged.length === 0 || engaged.includes(deck) ? "on" : "";
    const fields = deck.people.map(({ uuid, name }): Field => ({
      name: uuid,
      label: name,
      type: "checkbox",
      value,
    }));
    return { legend: deck.ship.token?.name ?? deck.ship.name, fields };
  });
  const where = {
    legend: t("Boarding.where"),
    hint: t("Boarding.hint"),
    fields: [field(t, "scene", "select", { choices })],
  };
  return { title: t("Boarding.handOver"), submit: t("Boarding.begin"), groups: [...groups, where] };
}

/** Each deck's people stand in a column at the middle of the scene. Linked, so that wounds stay with them. */
async function placeTokens(
  scene: Scene.Implementation,
  decks: CrewActor[][],
): Promise<TokenDocument.Implementation[]> {
  const { i, j } = scene.grid.getOffset({ x: scene.dimensions.width / 2, y: scene.dimensions.height / 2 });
  const drafts = decks.flatMap((people, column) =>
    people.map((person, row) => {
      const place = scene.grid.getTopLeftPoint({ i: i + row, j: j + 3 * column });
      return person.getTokenDocument({ ...place, actorLink: true }, { parent: scene });
    }),
  );
  const data = (await Promise.all(drafts)).map((token) => token.toObject());
  return (await scene.createEmbeddedDocuments("Token", data as never)) ?? [];
}

async function beginDeckFight(
  battle: Combat.Implementation,
  scene: Scene.Implementation,
  decks: CrewActor[][],
): Promise<void> {
  const tokenOf = (person: CrewActor): TokenDocument.Implementation | undefined =>
    scene.tokens.find(({ actor }) => actor === person);
  // An unlinked token's character exists only on its own scene.
  const stranded = decks.flat().find((person) => person.isToken && !tokenOf(person));
  if (stranded) return warn(refusal("tokenElsewhere", { name: stranded.name, scene: scene.name }));

  const placed = await placeTokens(
    scene,
    decks.map((people) => people.filter((person) => !tokenOf(person))),
  );
  const boarding = {
    battle: battle.id ?? "",
    scene: game.scenes.active?.id ?? null,
    placed: placed.map(({ uuid }) => uuid),
  };
  const fight = await Combat.implementation.create({ scene: scene.id, ...withFlags({ boarding }) });
  const entrants = decks
    .flat()
    .map((person) => ({ actorId: person.id, tokenId: tokenOf(person)?.id, sceneId: scene.id }));
  await fight?.createEmbeddedDocuments("Combatant", entrants);
  await scene.activate();
  await fight?.activate();
}

export async function handBoardingOver(battle: Combat.Implementation): Promise<void> {
  const decks = battle.combatants.contents
    .flatMap(({ actor }) =>
      isVessel(actor)
        ? { ship: actor, people: guestsAboard(actor).filter((one) => isUp(host.crew.read(one))) }
        : [],
    )
    .filter(({ people }) => people.length > 0);
  const answers = await ask(boardingPrompt(battle, decks));
  const scene = game.scenes.get(answers?.scene ?? "");
  if (!answers || host.holdRefusal?.(battle)) return;
  const chosen = decks.map(({ people }) => people.filter(({ uuid }) => uuid in answers));
  if (scene && chosen.flat().length > 0) await beginDeckFight(battle, scene, chosen);
  else warn(refusal(scene ? "nobodyChosen" : "noDeckScene"));
}
