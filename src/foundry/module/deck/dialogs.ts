// What the GM is asked as a deck fight begins and ends, and about a ship's hands and marines.
import { difference, uniq } from "es-toolkit";
import { same } from "../../../engine/plain-data.ts";
import { type Answer, refusal } from "../../../engine/refusal.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { shipsInFight } from "../../../rulesets/3e/boarding/fights.ts";
import {
  isDecided,
  thoseResisting,
  thoseStanding,
  tokenOf,
} from "../../../rulesets/3e/boarding/map-report.ts";
import { grappleWith, hasCondition } from "../../../rulesets/3e/damage/conditions.ts";
import { can, combatants, hasLeft } from "../../../rulesets/3e/state/lookup.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { askUntilAccepted } from "../../../ui/dispatch.ts";
import {
  type Answers,
  choices,
  field,
  type Field,
  listBox,
  namedChoices,
  number,
  type Prompt,
  ticked,
} from "../../../ui/forms/form.ts";
import { withFlags } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { sendOperation } from "../../referee/operation.ts";
import { setting, store } from "../../settings.ts";
import { oneAtATime } from "../../sheets/base/one-at-a-time.ts";
import { ask } from "../../sheets/dialogs.ts";
import { actorAt } from "../../store/actors.ts";
import { queueEdit } from "../../store/edit.ts";
import { choicesOf, defaultNpc, npcsOnOffer, OWN_FIGURES, ROLES } from "./crews.ts";
import { fightBeside } from "./ground.ts";
import { announceStart } from "./initiative.ts";
import { type Ending, TOKENS } from "./inputs.ts";
import type { BEGIN_DECK_FIGHT, END_DECK_FIGHT } from "./operations.ts";
import { contextOf, fightsOf, personOf, reportOf, sceneOf, stateOf } from "./record.ts";

const once = oneAtATime();

/** An NPC that has been deleted is not listed, so the default is shown in its place. */
function crewFields(shipId: string, prefix: string): Field[] {
  const [chosen, npcs] = [choicesOf(shipId), npcsOnOffer()];
  return ROLES.map((role) => {
    const usual = defaultNpc(role);
    const own = usual.id === OWN_FIGURES ? [] : [{ id: OWN_FIGURES, name: t("Boarding.ownFigures") }];
    const offered = [{ id: "", name: t("Boarding.usual", { name: usual.name }) }, ...own, ...npcs];
    return {
      name: prefix + role,
      label: t(`Boarding.role.${role}`),
      type: "select",
      choices: namedChoices(offered, chosen[role]),
    };
  });
}

function sceneField(selected: string | undefined): Field {
  const scenes = [{ id: "", name: t("Boarding.drawn") }, ...game.scenes.contents];
  return field(t, "scene", "select", { choices: namedChoices(scenes, selected) });
}

async function remember(
  shipId: string,
  answers: Answers,
  prefix: string,
  keys: readonly string[],
): Promise<void> {
  const before = choicesOf(shipId);
  const deck = { ...before, ...Object.fromEntries(keys.map((key) => [key, answers[prefix + key] ?? ""])) };
  if (!same(before, deck)) await queueEdit(() => actorAt(shipId)?.update(withFlags({ deck })));
}

/** For the button on a ship's sheet. */
export function askAboutDeck(ship: Actor.Implementation): Promise<void> {
  return once(ship.uuid, async () => {
    const fields = [...crewFields(ship.uuid, ""), sceneField(choicesOf(ship.uuid).scene)];
    const groups = [{ legend: ship.token?.name ?? ship.name, hint: t("Boarding.shipHint"), fields }];
    const answers = await ask({ title: t("Boarding.setUp"), submit: t("Boarding.save"), groups });
    if (answers) await remember(ship.uuid, answers, "", [...ROLES, "scene"]);
  });
}

/** Whether a ship has boarders on a deck who can only be put on a map with their ship: hands, or tokens of another scene. */
function bringsShip(ship: Ship, deck: Ship): boolean {
  return Object.values(ship.posts).some(
    ({ aboard, hands, named }) =>
      aboard === deck.id && (hands > 0 || named.some((id) => actorAt(id)?.isToken)),
  );
}

/** The ships of one boarding: the players' if they are in one, with all that are grappled to them or share their fight. */
function boardingAmong({ battle }: ShipContext, offered: Ship[]): Ship[] {
  const engaged = offered.filter((ship) => ship.slot?.host || hasCondition(ship, "grappled"));
  const found = new Set([engaged.find(({ played }) => played) ?? engaged[0] ?? []].flat());
  for (const ship of found)
    for (const other of offered)
      if (grappleWith(ship, other) || bringsShip(other, ship) || shipsInFight(battle, ship).includes(other))
        found.add(other);
  return [...found];
}

function beginPrompt(context: ShipContext, offered: Ship[], chosen: Ship[]): Prompt {
  const boxes = offered.map((ship, index) => listBox("ship", index, ship.name, chosen.includes(ship)));
  const hint = combatants(context.battle).some(({ hidden }) => hidden) ? t("Boarding.hiddenHint") : "";
  const crews = chosen.map(({ id, name }, index) => ({
    legend: name,
    fields: crewFields(id, `crew${index}`),
  }));
  const tokens = field(t, "tokens", "number", { value: TOKENS.initial });
  // The scene of the ship that is boarded comes before that of the players' own.
  const named = chosen
    .toSorted((a, b) => Number(a.played) - Number(b.played))
    .map(({ id }) => choicesOf(id).scene);
  const own = [
    sceneField(named.find((id) => game.scenes.has(id))),
    tokens,
    field(t, "still", "checkbox"),
    field(t, "keeps", "checkbox"),
  ];
  const joined = sceneOf(fightBeside(context, chosen));
  const how = joined
    ? { legend: t("Boarding.how"), hint: t("Boarding.joinHint", { scene: joined.name }), fields: [tokens] }
    : { legend: t("Boarding.how"), fields: own };
  return {
    title: t("Boarding.fight"),
    submit: t("Boarding.begin"),
    groups: [{ legend: t("Boarding.ships"), hint, fields: boxes }, ...crews, how],
  };
}

export function askToBegin(battle: Combat.Implementation): Promise<void> {
  return once(battle.uuid, async () => {
    const context = contextOf(battle);
    const offered = combatants(context.battle).filter(
      (ship) => can(ship, "carryCrew") && !ship.hidden && !hasLeft(ship) && !ship.slot.deckMap,
    );
    if (offered.length === 0) return warn(refusal("noFreeDeck"));
    const engaged = boardingAmong(context, offered);
    const chosen = engaged.length === 0 && offered.length <= 2 ? offered : engaged;
    await askUntilAccepted(ask, beginPrompt(context, offered, chosen), async (answers) => {
      for (const [index, { id }] of chosen.entries()) await remember(id, answers, `crew${index}`, ROLES);
      const earlier = fightsOf(battle);
      const refused = await sendOperation<typeof BEGIN_DECK_FIGHT>("beginDeckFight", {
        battle: battle.id ?? "",
        ships: ticked(answers, "ship", offered).map(({ id }) => id),
        scene: answers.scene || undefined,
        tokens: number(answers.tokens) as number | undefined,
        still: "still" in answers,
        keeps: "keeps" in answers,
      });
      if (!refused) {
        if (setting("boardings") === "ask") await store("boardings", "map");
        for (const fight of difference(fightsOf(battle), earlier)) await announceStart(fight);
        return null;
      }
      // There is nothing to ask again if another GM has ended the battle or begun the fight meanwhile.
      if (!["battleOver", "otherMap"].includes(refused.refused)) return refused;
      warn(refused);
      return null;
    });
  });
}

const FATES = ["fallen", "prisoner", "recovered"] as const;

/** What the tracker cannot tell of a fight's end, as a prompt and a reader of its answers. Null if it tells all. */
function endQuestion(
  fight: Combat.Implementation,
  asksShips: boolean,
): [Prompt, (answers: Answers) => Partial<Ending>] | null {
  const state = stateOf(fight);
  if (!state) return null;
  const { battle } = state.context;
  const standing = thoseStanding(battle, state.ships, reportOf(fight, battle, state.ships));
  const isOpen = asksShips && !isDecided(thoseResisting(standing));
  const ships = isOpen ? state.ships.filter(({ slot }) => !slot.surrendered) : [];
  // Someone who is marked defeated with hit points left may be dead, may have yielded, or may have been healed.
  const defeated = fight.combatants.filter(({ isDefeated }) => isDefeated).map(personOf);
  const isMarked = (token: string): boolean =>
    defeated.includes(token) && (battle.people[token]?.hitPoints.value ?? 0) > 0;
  const marked = uniq(
    state.ships.flatMap((ship) => namedCrewOf(ship).filter((id) => isMarked(tokenOf(ship, id)))),
  ).flatMap((id) => battle.people[id] ?? []);
  const fates = marked.map(({ name, unowned }, index): Field => {
    const offered = choices(t, "Boarding.person", FATES, unowned ? "fallen" : "recovered");
    return { name: `fate${index}`, label: name, type: "select", choices: offered };
  });
  const groups = [
    {
      legend: t("Boarding.yielding"),
      hint: t("Boarding.yieldingHint"),
      fields: ships.map(({ name }, index) => listBox("ship", index, name)),
    },
    { legend: t("Boarding.marked"), hint: t("Boarding.markedHint"), fields: fates },
  ].filter(({ fields }) => fields.length > 0);
  const read = (answers: Answers): Partial<Ending> => {
    const those = (fate: string): string[] =>
      marked.filter((_, index) => answers[`fate${index}`] === fate).map(({ id }) => id);
    return {
      yielding: ticked(answers, "ship", ships).map(({ id }) => id),
      fallen: those("fallen"),
      prisoners: those("prisoner"),
      recovered: those("recovered"),
    };
  };
  return groups.length > 0 ? [{ title: t("Boarding.end"), submit: t("Boarding.end"), groups }, read] : null;
}

function sendEnding(fight: Combat.Implementation, ending: Partial<Ending> = {}): Promise<Answer | null> {
  return sendOperation<typeof END_DECK_FIGHT>("endDeckFight", { ...ending, fight: fight.id ?? "" });
}

export function askToEnd(fight: Combat.Implementation): Promise<void> {
  return once(fight.uuid, async () => {
    const [prompt, read] = endQuestion(fight, true) ?? [];
    const answers = prompt ? await ask(prompt) : {};
    if (answers) warn(await sendEnding(fight, read?.(answers)));
  });
}

/** Whoever is deleting the Combat, which may be a macro, is not kept waiting for the GM's answer. */
export function endOnDeletion(fight: Combat.Implementation): Promise<Answer | null> {
  if (!endQuestion(fight, false)) return sendEnding(fight);
  void askToEnd(fight);
  return Promise.resolve(null);
}
