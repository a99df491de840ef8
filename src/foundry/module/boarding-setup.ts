// Asks who fights and where, and makes the host's Combat for them.
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { isUp } from "../../engine/state/person.ts";
import { countOf } from "../../rulesets/3e/damage/conditions.ts";
import { type Field, optionalChoice, type Prompt } from "../../ui/forms/form.ts";
import { host, withFlags } from "../host.ts";
import { t } from "../i18n.ts";
import { ask } from "../sheets/dialogs.ts";
import { type CrewActor, isVessel, type VesselActor } from "../store/actors.ts";
import { documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { readBattle } from "../store/read.ts";
import { guestsAboard } from "./crew/guest-crew.ts";

interface Deck {
  ship: VesselActor;
  isHidden: boolean;
  people: CrewActor[];
}

function isEngaged(battle: Combat.Implementation, actor: VesselActor): boolean {
  const ship = readBattle(documentsOf(scopeOfCombat(battle))).battle.ships[actor.uuid];
  return !!ship && (!!ship.slot?.host || countOf(ship, "grappled") > 0);
}

/** An unlinked token can fight only on its own scene, so it is named with that and is left for the GM to tick. */
function personField({ uuid, name, token }: CrewActor, isLikely: boolean): Field {
  const label = token ? t("Boarding.tokenOn", { name, scene: token.parent?.name ?? "" }) : name;
  return { name: uuid, label, type: "checkbox", value: isLikely && !token ? "on" : "" };
}

/** Those on ships that are grappled or boarded are ticked, or if there are none, everyone. A hidden ship's are not. */
function boardingPrompt(battle: Combat.Implementation, decks: Deck[]): Prompt {
  const engaged = decks.filter(({ ship }) => isEngaged(battle, ship));
  const groups = decks.map((deck) => {
    const isLikely = !deck.isHidden && (engaged.length === 0 || engaged.includes(deck));
    const fields = deck.people.map((person) => personField(person, isLikely));
    return { legend: deck.ship.token?.name ?? deck.ship.name, fields };
  });
  // No scene is picked beforehand, since the one that is submitted is shown to every player.
  const where = {
    legend: t("Boarding.where"),
    hint: t("Boarding.hint"),
    fields: [optionalChoice(t, "scene", game.scenes.contents)],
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

function tokenOn(scene: Scene.Implementation, person: CrewActor): TokenDocument.Implementation | undefined {
  if (person.token) return person.token.parent === scene ? person.token : undefined;
  return scene.tokens.find(({ actorId, actorLink }) => actorLink && actorId === person.id);
}

function choiceRefusal(scene: Scene.Implementation | undefined, people: CrewActor[]): Refusal | null {
  if (!scene) return refusal("noDeckScene");
  if (people.length === 0) return refusal("nobodyChosen");
  const stranded = people.find((person) => person.isToken && !tokenOn(scene, person));
  return stranded ? refusal("tokenElsewhere", { name: stranded.name, scene: scene.name }) : null;
}

async function beginDeckFight(
  battle: Combat.Implementation,
  scene: Scene.Implementation,
  decks: CrewActor[][],
): Promise<void> {
  const placed = await placeTokens(
    scene,
    decks.map((people) => people.filter((person) => !tokenOn(scene, person))),
  );
  const boarding = {
    battle: battle.id ?? "",
    scene: game.scenes.active?.id ?? null,
    placed: placed.map(({ uuid }) => uuid),
  };
  const fight = await Combat.implementation.create({ scene: scene.id, ...withFlags({ boarding }) });
  const entrants = decks
    .flat()
    .map((person) => ({ actorId: person.id, tokenId: tokenOn(scene, person)?.id, sceneId: scene.id }));
  await fight?.createEmbeddedDocuments("Combatant", entrants);
  await scene.activate();
  await fight?.activate();
}

export async function handBoardingOver(battle: Combat.Implementation): Promise<void> {
  const decks = battle.combatants.contents
    .flatMap(({ actor, hidden, token }) =>
      isVessel(actor)
        ? {
            ship: actor,
            isHidden: hidden || !!token?.hidden,
            people: guestsAboard(actor).filter((one) => isUp(host.crew.read(one))),
          }
        : [],
    )
    .filter(({ people }) => people.length > 0);
  const prompt = boardingPrompt(battle, decks);
  let answers = await ask(prompt);
  // The battle may have been ended or handed over while the dialog was open.
  while (answers && game.combats.has(battle.id ?? "") && !host.holdRefusal?.(battle)) {
    const ticked = Object.keys(answers);
    const scene = game.scenes.get(answers.scene ?? "");
    const chosen = decks.map(({ people }) => people.filter(({ uuid }) => ticked.includes(uuid)));
    const refused = choiceRefusal(scene, chosen.flat());
    if (!refused) return scene && beginDeckFight(battle, scene, chosen);
    answers = await ask(prompt, { answers, refusal: refused });
  }
}
