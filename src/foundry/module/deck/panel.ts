// What both trackers show of a deck fight: whose move it is, who still stands, and the buttons that go with that.
import { sumBy, uniq } from "es-toolkit";
import { type Answer, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { sideOf } from "../../../engine/state/vessel.ts";
import { sidesLeft } from "../../../engine/status.ts";
import { sees } from "../../../engine/viewer.ts";
import { isDecided, thoseResisting, thoseStanding } from "../../../rulesets/3e/boarding/map-report.ts";
import { isForMap, isHeldStill, peopleOnMap, visitorsOf } from "../../../rulesets/3e/boarding/maps.ts";
import { alongsideRefusal } from "../../../rulesets/3e/contact/grappling.ts";
import { grappleWith, hasCondition } from "../../../rulesets/3e/damage/conditions.ts";
import { combatants, hasLeft, isWrecked } from "../../../rulesets/3e/state/lookup.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { joined } from "../../../ui/i18n.ts";
import { downloadOrWarn } from "../../download.ts";
import {
  type BattleButton,
  type DeckFights,
  hasType,
  isBattle,
  type TrackerPanel,
  withFlags,
} from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { sendOrWarn } from "../../referee/send.ts";
import { setting, store } from "../../settings.ts";
import { documentsOfCombat } from "../../store/battle-documents.ts";
import { currentHistory } from "../../store/history.ts";
import { viewContext } from "../../store/view-context.ts";
import { originalOf } from "../crew/forms.ts";
import { crewedFrom } from "./crews.ts";
import type * as Dialogs from "./dialogs.ts";
import { groupAt } from "./order.ts";
import {
  battleBehind,
  contextOf,
  fightsOf,
  type FightState,
  personOf,
  recordOf,
  reportOf,
  rowsOf,
  sceneOf,
  stateOf,
} from "./record.ts";

function deckDialogs(): Promise<typeof Dialogs | undefined> {
  return downloadOrWarn(() => import("./dialogs.ts"));
}

/** Has the referee end a deck fight whose Combat is being deleted. Undefined for any other Combat. */
export function endDeckFight(fight: Combat.Implementation): Promise<Answer | null> | undefined {
  return recordOf(fight) ? deckDialogs().then((dialogs) => dialogs?.endOnDeletion(fight) ?? null) : undefined;
}

/** The ships that are on no map, and are in a deck fight or grappled to a ship that has neither surrendered nor been taken. */
function awaitingMap(battle: Battle): Ship[] {
  const resisting = combatants(battle).filter(({ slot }) => !slot.surrendered && slot.takenFrom === null);
  const isGrappled = (ship: Ship): boolean =>
    hasCondition(ship, "grappled") && resisting.some((other) => grappleWith(ship, other));
  return resisting.filter((ship) => !ship.slot.deckMap && (ship.slot.host || isGrappled(ship)));
}

function fightButton(combat: Combat.Implementation, due: boolean): BattleButton {
  const press = async (): Promise<void> => (await deckDialogs())?.askToBegin(combat);
  return { label: t("Boarding.fight"), icon: "people-arrows", due, press };
}

function fightButtons(combat: Combat.Implementation, battle: Battle): BattleButton[] {
  if (!combat.started || combatants(battle).length === 0) return [];
  return [fightButton(combat, setting("boardings") === "map" && awaitingMap(battle).length > 0)];
}

/** Asks the GM how boardings are played, until that is answered. Everyone else is told what the battle waits for. */
function questionPanels(combat: Combat.Implementation): TrackerPanel[] {
  if (!combat.started || setting("boardings") === "own") return [];
  const { battle } = viewContext(documentsOfCombat(combat));
  const ships = awaitingMap(battle);
  if (game.user.isGM && setting("boardings") === "ask" && ships.length > 0) {
    const own = { label: t("Boarding.useOwn"), icon: "dice-d20", press: () => store("boardings", "own") };
    const buttons = [fightButton(combat, true), own];
    return [{ icon: "circle-question", status: t("Boarding.question"), notes: [], buttons }];
  }
  const isWaiting = ships.some((ship) => !ship.hidden && ship.slot?.host && isForMap(battle, ship));
  return isWaiting
    ? [{ icon: "hourglass-half", status: t("Boarding.awaitsMap"), notes: [], buttons: [] }]
    : [];
}

/** The nameless tokens that share the present turn. */
function groupOf(fight: Combat.Implementation): Combatant.Implementation[] {
  return groupAt(rowsOf(fight), fight.turn ?? -1).flatMap((turn) => fight.turns[turn] ?? []);
}

function actingName(fight: Combat.Implementation): string | false {
  const group = groupOf(fight).filter(({ visible }) => visible);
  const row = group[0] ?? fight.combatant;
  if (!row?.visible || !row.name) return false;
  const name = game.actors.get(row.actorId ?? "")?.name ?? row.name;
  return group.length > 1 ? t("Boarding.group", { name, count: group.length }) : row.name;
}

function statusOf(fight: Combat.Implementation, { context, hasMove, isRoundOver }: FightState): string {
  const { battle, viewer } = context;
  const who = actingName(fight);
  if (isHeldStill(battle)) return joined([t("Boarding.heldStill"), who]);
  if (hasMove && !isRoundOver) return joined([t("Boarding.deckMove"), who]);
  const active = battle.ships[battle.order.active ?? ""];
  return joined([t("Boarding.shipsMove"), !isRoundOver && active && sees(viewer, active) && active.name]);
}

/** The attacks of one of Wildspace's own crew on their turn, which the host has no way to roll. Of a group, each selected token attacks. */
function attackButtons(fight: Combat.Implementation, { context, ships }: FightState): BattleButton[] {
  const group = groupOf(fight);
  const combatant = group[0] ?? fight.combatant;
  if (!combatant?.actor || !combatant.isOwner || !hasType(combatant.actor, "crew")) return [];
  const who = personOf(combatant);
  const visited = visitorsOf(context.battle, ships).find((one) => one.who === who)?.deck;
  const home = ships.find((ship) => ship.id === visited || peopleOnMap(ship).includes(who));
  const attacks = Object.entries((home && context.battle.people[who]?.attacks) ?? {});
  return attacks
    .filter(([, { kind }]) => kind === "attack")
    .map(([attack, { name }]) => ({
      label: t("Boarding.attack", { name }),
      icon: "hand-fist",
      due: true,
      async press() {
        const target = [...game.user.targets].at(-1)?.actor;
        if (!target || !home) return warn(refusal("noMarkOnMap"));
        const selected = group.filter(({ token }) => token?.object?.controlled);
        const mark = originalOf(target).uuid;
        for (const one of selected.length > 0 ? selected : [combatant])
          await sendOrWarn({ type: "strikeOnMap", ship: home.id, who: personOf(one), attack, mark });
      },
    }));
}

function viewButton(other: Combat.Implementation | undefined, key: "toDeck" | "toShips"): BattleButton[] {
  const scene = sceneOf(other);
  if (!other || !scene || (scene.isView && !game.user.isGM)) return [];
  const press = async (): Promise<void> => void (await (scene.isView ? other.activate() : scene.view()));
  return [{ label: t(`Boarding.${key}`), icon: key === "toDeck" ? "map" : "sailboat", press }];
}

function gmButtons(fight: Combat.Implementation, state: FightState | null, isOver: boolean): BattleButton[] {
  const keeps = recordOf(fight)?.keeps ?? false;
  const hold = (state?.ships.slice(0, 1) ?? []).map(({ id, slot: { deckMap } }) => ({
    label: t("Boarding.hold"),
    icon: "anchor",
    pressed: deckMap.still,
    press: () => sendOrWarn({ type: "holdShips", ship: id, on: !deckMap.still }),
  }));
  const keep = async (): Promise<void> =>
    void (await fight.update(withFlags({ boarding: { keeps: !keeps } })));
  const end = async (): Promise<void> => (await deckDialogs())?.askToEnd(fight);
  return [
    ...hold,
    { label: t("Boarding.keep"), icon: "thumbtack", pressed: keeps, press: keep },
    { label: t("Boarding.end"), icon: "flag-checkered", due: isOver, press: end },
  ];
}

function areOneSide(ships: readonly Ship[]): boolean {
  return new Set(ships.map(sideOf)).size === 1;
}

function shipNote(ship: Ship, count: number, resists: boolean): string {
  const fate = isWrecked(ship) ? "wrecked" : ship.slot?.surrendered ? "surrendered" : hasLeft(ship) && "left";
  const standing = fate !== "surrendered" && t("Boarding.standing", { count });
  return `${ship.name}: ${joined([standing, fate ? t(`Boarding.fate.${fate}`) : count > 0 && !resists && t("Boarding.givesUp")])}`;
}

function fightPanel(fight: Combat.Implementation, isOwnTracker: boolean): TrackerPanel {
  const state = stateOf(fight);
  const { isGM } = game.user;
  if (!state) {
    const buttons = isGM ? gmButtons(fight, null, true) : [];
    return { icon: "flag-checkered", status: t("Boarding.alone"), notes: [], buttons };
  }
  const { battle, viewer } = state.context;
  const standing = thoseStanding(battle, state.ships, reportOf(fight, battle, state.ships));
  const resisting = thoseResisting(standing);
  const ships = uniq([...state.ships, ...visitorsOf(battle, state.ships).map(({ home }) => home)]);
  const seen = ships.filter((ship) => sees(viewer, ship));
  const decks = seen.filter(({ slot }) => slot?.deckMap);
  const isApart = (ship: Ship): boolean =>
    decks.some((other) => alongsideRefusal(state.context, ship, other));
  const isTaken = state.ships.some(({ slot }) => slot.takenFrom !== null);
  const isOver = (isTaken || !areOneSide(ships)) && isDecided(resisting);
  const onDeck = isHeldStill(battle) || (state.hasMove && !state.isRoundOver);
  const countOf = (ship: Ship): number =>
    sumBy(standing, ({ home, count }) => (home.id === ship.id ? count : 0));
  return {
    icon: onDeck ? "person" : "sailboat",
    status: statusOf(fight, state),
    waits: onDeck !== isOwnTracker,
    notes: [
      ...seen.map((ship) =>
        shipNote(
          ship,
          countOf(ship),
          resisting.some(({ home }) => home === ship),
        ),
      ),
      ...(isGM && ships.length > 1 && areOneSide(ships) && !isTaken ? [t("Boarding.oneSide")] : []),
      ...(decks.some(isApart) ? [t("Boarding.apart")] : []),
    ],
    verdict: isOver && seen.length === ships.length ? t("Boarding.decided") : "",
    buttons: [
      ...(onDeck && isOwnTracker ? attackButtons(fight, state) : []),
      ...(isOwnTracker ? viewButton(state.battle, "toShips") : viewButton(fight, "toDeck")),
      ...(isGM ? gmButtons(fight, state, isOver) : []),
    ],
  };
}

/** Tells the GM that the autopilot waits after a fight's result, which can be undone until a ship goes on. */
function resultPanels(combat: Combat.Implementation): TrackerPanel[] {
  const last = currentHistory().entries.findLast(({ scope }) => scope.combat === combat.id);
  if (!game.user.isGM || last?.type !== "endMapFight") return [];
  const context = contextOf(combat);
  const { selfFlying, order } = context.battle;
  const ship = selfFlying.find((id) => id === order.active);
  if (!ship || sidesLeft(context).length < 2) return [];
  const press = (): Promise<void> => sendOrWarn({ type: "autopilot", ship });
  const buttons = [{ label: t("Boarding.playOn"), icon: "play", due: true, press }];
  return [{ icon: "pause", status: t("Boarding.autopilotWaits"), notes: [], buttons }];
}

function deckPanels(combat: Combat.Implementation): TrackerPanel[] {
  if (recordOf(combat)) return [fightPanel(combat, true)];
  if (!isBattle(combat)) return [];
  return [
    ...fightsOf(combat).map((fight) => fightPanel(fight, false)),
    ...resultPanels(combat),
    ...questionPanels(combat),
  ];
}

export const DECK_FIGHTS: DeckFights = {
  areChosen: () => setting("boardings") !== "own",
  battleBehind,
  buttons: fightButtons,
  panels: deckPanels,
  crewedFrom,
  setUp: async (ship) => (await deckDialogs())?.askAboutDeck(ship),
};
