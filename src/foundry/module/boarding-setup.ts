// Asks who fights and where, and makes the host's Combat for them.
import * as v from "valibot";
import { list } from "../../engine/command.ts";
import { refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { Id, PersonId } from "../../engine/state/fields.ts";
import { isUp } from "../../engine/state/person.ts";
import type { DocumentChange } from "../../referee/documents.ts";
import { fightersAboard } from "../../rulesets/3e/crew/fighters.ts";
import { hasCondition } from "../../rulesets/3e/damage/conditions.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { type Field, optionalChoice, type Prompt } from "../../ui/forms/form.ts";
import { onLevel } from "../compat.ts";
import { type BattleButton, host, withFlags } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { operation, sendOperation } from "../referee/operation.ts";
import { ask } from "../sheets/dialogs.ts";
import { actorAt, type CrewActor, isCrew, isVessel, type VesselActor } from "../store/actors.ts";
import { documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { addressOf, creation, newUuid } from "../store/documents.ts";
import { readBattle } from "../store/read.ts";
import { activating, deckFightOf, holdRefusal, scopeBeside } from "./boarding.ts";
import { presentForm } from "./crew/forms.ts";
import { guestsAboard } from "./crew/guest-crew.ts";

interface Deck {
  ship: VesselActor;
  isHidden: boolean;
  people: CrewActor[];
}

function isEngaged(ship: Ship): boolean {
  return !!ship.slot?.host || hasCondition(ship, "grappled");
}

/** An unlinked token can fight only on its own scene, so it is named with that and is left for the GM to tick. */
function personField({ uuid, name, token }: CrewActor, isLikely: boolean): Field {
  const label = token ? t("Boarding.tokenOn", { name, scene: token.parent?.name ?? "" }) : name;
  return { name: uuid, label, type: "checkbox", value: isLikely && !token ? "on" : "" };
}

/**
 * Those who stand on a ship that is grappled or boarded are ticked, whichever ship they belong to. If there are none,
 * everyone is. A hidden ship's people are not.
 */
function boardingPrompt(combat: Combat.Implementation, decks: Deck[]): Prompt {
  const { battle } = readBattle(documentsOf(scopeOfCombat(combat)));
  const fighting = fightersAboard(battle, Object.values(battle.ships).filter(isEngaged));
  const isFighting = ({ uuid }: CrewActor): boolean => fighting.some(({ who }) => who === uuid);
  const ticksAll = !decks.some(({ people }) => people.some(isFighting));
  const groups = decks.map((deck) => {
    const fields = deck.people.map((one) =>
      personField(one, !deck.isHidden && (ticksAll || isFighting(one))),
    );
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

function tokenOn(scene: Scene.Implementation, person: CrewActor): TokenDocument.Implementation | undefined {
  if (person.token) return person.token.parent === scene ? person.token : undefined;
  return scene.tokens.find(({ actorId, actorLink }) => actorLink && actorId === person.id);
}

/**
 * A Combatant for each person, and a token for those who have none on the scene. Each deck's new tokens stand in a
 * column at the middle of the scene, and are linked, so that wounds stay with them.
 */
async function entrants(
  scene: Scene.Implementation,
  fight: string,
  decks: CrewActor[][],
): Promise<{ tokens: DocumentChange[]; combatants: DocumentChange[] }> {
  const { i, j } = scene.grid.getOffset({ x: scene.dimensions.width / 2, y: scene.dimensions.height / 2 });
  const [tokens, combatants]: [DocumentChange[], DocumentChange[]] = [[], []];
  for (const [column, people] of decks.entries()) {
    let row = 0;
    for (const person of people) {
      const present = tokenOn(scene, person);
      const uuid = present?.uuid ?? newUuid("Token", scene.uuid);
      const entrant = { actorId: person.id, tokenId: addressOf(uuid).id, sceneId: scene.id };
      combatants.push(creation(newUuid("Combatant", fight), entrant));
      if (present) continue;
      const place = { ...scene.grid.getTopLeftPoint({ i: i + row++, j: j + 3 * column }), ...onLevel(scene) };
      const token = await person.getTokenDocument({ ...place, actorLink: true }, { parent: scene });
      tokens.push(creation(uuid, token.toObject()));
    }
  }
  return { tokens, combatants };
}

const FIELDS = { battle: Id, scene: v.string(), decks: list(list(PersonId)) };

export const HAND_OVER = operation("handBoardingOver", FIELDS, async (input) => {
  const [battle, scene] = [game.combats.get(input.battle), game.scenes.get(input.scene)];
  if (!battle) return refusal("battleOver");
  const held = holdRefusal(battle);
  if (held) return held;
  if (!scene) return refusal("noDeckScene");
  // Someone who has changed shape fights, and is wounded, in that shape.
  const decks = input.decks.map((people) => people.map(actorAt).filter(isCrew).map(presentForm));
  if (decks.flat().length === 0) return refusal("nobodyChosen");
  const stranded = decks.flat().find((person) => person.isToken && !tokenOn(scene, person));
  if (stranded) return refusal("tokenElsewhere", { name: stranded.name, scene: scene.name });

  const fight = newUuid("Combat");
  const { tokens, combatants } = await entrants(scene, fight, decks);
  const placed = tokens.map(({ uuid }) => uuid);
  const boarding = { battle: battle.id, scene: game.scenes.active?.id ?? null, placed };
  return {
    scope: scopeBeside(battle),
    documents: [
      ...tokens,
      creation(fight, { scene: scene.id, active: true, ...withFlags({ boarding }) }),
      ...combatants,
      ...activating(scene),
    ],
    notice: { key: "handedOver", values: { scene: scene.name } },
  };
});

async function handBoardingOver(battle: Combat.Implementation): Promise<void> {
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
  while (answers) {
    const ticked = Object.keys(answers);
    const chosen = decks.map(({ people }) =>
      people.map(({ uuid }) => uuid).filter((id) => ticked.includes(id)),
    );
    const input = { battle: battle.id ?? "", scene: answers.scene ?? "", decks: chosen };
    const refused = await sendOperation<typeof HAND_OVER>("handBoardingOver", input);
    // There is nothing to ask again if the battle was ended or handed over while the dialog was open.
    if (!refused || !game.combats.has(input.battle) || holdRefusal(battle)) return warn(refused);
    answers = await ask(prompt, { answers, refusal: refused });
  }
}

export function boardingButtons(battle: Combat.Implementation, { ships }: Battle): BattleButton[] {
  const fight = deckFightOf(battle);
  if (fight)
    return [
      {
        label: t("Boarding.end"),
        icon: "flag-checkered",
        due: true,
        press: async () => void (await fight.endCombat()),
      },
    ];
  const offered =
    battle.started &&
    battle.combatants.some(({ actor }) => isVessel(actor) && guestsAboard(actor).length > 0);
  const due = Object.values(ships).some(isEngaged);
  const press = (): Promise<void> => handBoardingOver(battle);
  return offered ? [{ label: t("Boarding.handOver"), icon: "people-arrows", due, press }] : [];
}
