// The invariants. Each check gives what is wrong after a step, in words, and nothing if all is well.
import { isDeepStrictEqual } from "node:util";
import { sumBy } from "es-toolkit";
import { applyCommand } from "../../src/engine/apply-command.ts";
import { applyChanges, changesBetween } from "../../src/engine/history/changes.ts";
import { type Answer, isRefusal } from "../../src/engine/refusal.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { namedCrewOf } from "../../src/engine/state/vessel.ts";
import { GM, isInsider, type Viewer } from "../../src/engine/viewer.ts";
import type { HistoryEntry } from "../../src/referee/history.ts";
import { SHIP_POSTS } from "../../src/rulesets/3e/state/constants.ts";
import { handsOf, isMapStep } from "../../src/rulesets/3e/state/deck-map.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { CARDS } from "../../src/rulesets/index.ts";
import { outsider } from "../../src/ui/cards/line.ts";
import { cardText } from "../../src/ui/cards/text.ts";
import { timelineOf } from "../../src/ui/effects/timeline.ts";
import { explain } from "../../src/ui/i18n.ts";
import { t } from "../rulesets/galleon/fleet.ts";
import { contextOf, resolve } from "../support/engine.ts";
import { player } from "../support/fleet.ts";
import { diceOf, TYPED_FACE } from "./chance.ts";
import type { Ledger } from "./ledger.ts";
import { vesselsIn, type World } from "./world.ts";

/** One order, and what came of it. */
export interface Step {
  world: World;
  ledger: Ledger;
  action;
  viewer: Viewer;
  amends?: string;
  /** Of the dice that the referee rolled. */
  seed: number;
  /** The whole world before it, and the battle that the referee opened for it. */
  before: Battle;
  opened: Battle;
  answer: Answer | null;
  /** Its entry in the history, if it was carried out. */
  entry?: HistoryEntry;
  /** Whether the GM has changed the world by hand since the last step that was checked. */
  followsEdit: boolean;
  /** What the rules give for it with the same dice, if that has been worked out already. */
  foreseen?: Outcome;
  /** For the undo of the very last step, the world before that. */
  restores?: Battle;
}

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
const differences = (one: Battle, other: Battle) =>
  (isDeepStrictEqual(one, other) ? [] : changesBetween(one, other)).map((change) => JSON.stringify(change));
export const eventsOf = ({ entry }: Step) => entry?.report?.events ?? [];
/** It did not fit its schema, and so never reached the rules. */
export const isMalformed = ({ answer }: Step) => answer?.refused.startsWith("Input.");
const isPlayed = ({ action, amends }: Step) => !amends && !["undo", "rewind"].includes(action.type);

function* conserved({ world, ledger, entry }: Step) {
  yield* ledger.discrepancies(world);
  for (const parties of entry?.undoes.map((card) => ledger.partiesTo(card)) ?? []) {
    const gone = parties.filter((id) => world.deleted.includes(id));
    const isExchange = world.entries.some(
      ({ id, report }) => entry.undoes.includes(id) && report?.events.some((event) => event.goods),
    );
    if (isExchange && gone.length > 0 && gone.length < parties.length) yield "half of an exchange was undone";
  }
}

/** The commands that take days, or that need ships to lie side by side at peace. */
const BUSINESS = `voyage transferred prizeKept prizeSold prizeStripped bought sold
  itemLoaded itemTaken paidIn paidOut`.split(/\s+/);

function* live(step: Step) {
  const { battle, vessels } = step.world;
  const { round, active, step: moment } = battle.order;
  if (round === 0 || (!step.entry && !step.followsEdit)) return;
  for (const { type, ship, target } of step.action.override ? [] : eventsOf(step))
    if (BUSINESS.includes(type) && [ship, target].some((one) => vessels[one?.id]?.slot))
      yield `"${type}" went ahead for a ship in mid-battle`;

  const { isLost } = contextOf(battle).rules.vessel;
  if (!Object.values(vessels).some((one) => one.slot && !one.slot.defeated && !isLost(one))) return;
  const whose = moment?.ship ?? active;
  // Nobody can name a ship that is hidden from them, so the GM ends a round that is played on its turn.
  // A round on a map is the GM's to end as well.
  const byGm = active === null || isMapStep(moment) || (vessels[active].hidden && whose !== active);
  const command = { type: "endTurn", ...(active && { ship: active, who: moment?.who }) };
  const outcome = resolve(battle, command, diceOf(step.seed), byGm ? GM : player(whose));
  if (isRefusal(outcome)) yield `${whose} cannot end its turn: ${outcome.refused}`;
}

/** After an undo, the next command brings a ship's tokens and hands into agreement. */
function* shipTies(ship, ships, isPlay: boolean) {
  for (const { kind, subject } of Object.values(ship.conditions)) {
    const isHeldBack = () =>
      Object.values(ships[subject]?.conditions ?? {}).some(
        (other) => other.kind === "grappled" && other.subject === ship.id,
      );
    if (kind === "grappled" && !isHeldBack())
      yield `${ship.id} is grappled to ${subject}, which is not to it`;
    if (kind === "weapon-damaged" && !ship.weapons[subject])
      yield `${ship.id} has a damaged weapon that is gone`;
    if (kind === "shock" && subject && !namedCrewOf(ship).includes(subject))
      yield `${subject} is in shock on ${ship.id}, and not among its crew`;
  }
  for (const [id, { aboard, hands, named }] of Object.entries(ship.posts)) {
    const isThere = aboard ? ships[aboard] : SHIP_POSTS.includes(id) || ship.weapons[id]?.stowed === false;
    if (!isThere && hands + named.length > 0) yield `${ship.id} has crew at ${id}, which is gone`;
  }
  const squads = ship.slot?.deckMap?.squads.filter(({ down }) => !down) ?? [];
  for (const { post } of squads.flatMap(({ shares }) => shares))
    if (isPlay && !ship.posts[post]) yield `a token of ${ship.id} stands for hands at ${post}, which is gone`;
  const [tokens, hands] = [sumBy(squads, handsOf), sumBy(Object.values(ship.posts), (post) => post.hands)];
  if (isPlay && squads.length > 0 && tokens !== hands)
    yield `${ship.id} has ${hands} hands, and tokens for ${tokens}`;
  for (const id of Object.keys(ship.loading))
    if (!ship.weapons[id]) yield `${ship.id} loads ${id}, which is gone`;
}

const has = (ship, kind: string) => Object.values(ship.conditions).some((one) => one.kind === kind);
const isJoined = (ship) => has(ship, "grappled") || Object.values(ship.posts).some(({ aboard }) => aboard);

const isBoarded = ({ id }, ships) =>
  Object.values(ships).some(({ posts }) => Object.values(posts).some(({ aboard }) => aboard === id));

function* tied(step: Step) {
  const { world, action, before, entry } = step;
  const { ships, order, selfFlying } = world.battle;
  const stored = world.deleted.length > 0 ? JSON.stringify([world.vessels, order, selfFlying]) : "";
  for (const id of world.deleted) {
    const at = stored.indexOf(`"${id}"`);
    if (at >= 0) yield `the deleted ${id} is still named, after ${stored.slice(at - 60, at)}`;
  }
  for (const ship of Object.values(ships))
    yield* shipTies(ship, ships, !!entry && isPlayed(step) && !!step.opened.ships[ship.id]?.slot);

  for (const id of action.type === "standDown" && !step.answer ? action.ships : [])
    if (ships[id] && isJoined(ships[id])) yield `${id} is joined to another ship after standing down`;
  for (const { type, ship, target } of eventsOf(step)) {
    const gone = type === "voyage" ? ships[ship.id] : type === "prizeSold" ? ships[target.id] : null;
    if (gone && (isJoined(gone) || isBoarded(gone, ships)))
      yield `${gone.id} is joined to another ship after "${type}"`;
    const tended = type === "prizeKept" ? ships[target.id] : type === "voyage" && gone;
    if (tended && has(tended, "fire")) yield `${tended.id} still burns after "${type}"`;
  }

  // A bonus ends as the ship's turn begins in the round named.
  for (const { id, slot } of entry && !isPlayed(step) ? Object.values(ships) : []) {
    const isNew = (boost) => !before.ships[id].slot.boosts.some((old) => isDeepStrictEqual(old, boost));
    const lapsed = ({ until }) => until !== null && until <= Math.min(slot.begunRound, order.round);
    if (slot?.boosts.some((boost) => lapsed(boost) && isNew(boost)))
      yield `${id} has a bonus back that has run out`;
  }
}

function* whole({ world, before, entry, answer, restores }: Step) {
  if (answer && entry && answer.refused !== "unconfirmed")
    yield `it stands, though refused: ${answer.refused}`;
  yield* differences(entry ? applyChanges(before, entry.changes) : before, world.battle);
  if (entry && restores) yield* differences(restores, world.battle).map((one) => `the undo left ${one}`);
  const done = world.entries.filter(({ failure }) => failure === undefined);
  const undone = new Set(done.flatMap(({ undoes }) => undoes));
  const amended = new Set(done.flatMap(({ id, amends }) => (undone.has(id) ? [] : (amends ?? []))));
  for (const { id, report, failure } of world.entries) {
    const struck = report && failure === undefined ? undone.has(id) || amended.has(id) : undefined;
    if (world.cards.get(id) !== struck) yield `the card of ${id} does not tell whether it stands`;
  }
}

/** These hold the rolls of two ships, or are about a ship other than the one that rolled. */
const TWO_SIDED = ["damage", "outpiloted", "jockeyed", "chase"];

/** Other figures for a hull or a module that look the same from outside. */
function lookalike(event) {
  if (!["hull", "moduleChanged"].includes(event.type)) return event;
  const { before, after } = event;
  return { ...event, before: 3 * before, after: { value: 3 * after.value, max: 3 * after.max } };
}

/** The effects, the sounds and the hook of a player who knows no ship. */
function* secretShown({ events, unseen }) {
  const reader = outsider(t, unseen);
  const shown = (all) => JSON.stringify([timelineOf(t, CARDS.cues(reader, all)), CARDS.known(reader, all)]);
  const text = shown(events);
  for (const id of unseen) if (text.includes(`"${id}"`)) yield `an effect or a hook names the hidden ${id}`;
  if (text !== shown(events.map(lookalike))) yield "an effect or a hook tells a hull's figures";
  if (CARDS.sections(reader, events).length === 0 && text !== shown([]))
    yield "an effect or a hook tells of an action whose card is empty";
}

function* secret(step: Step) {
  const { action, viewer, answer, opened, entry, world } = step;
  if (isMalformed(step)) return;
  const vessels = vesselsIn(opened);
  const hiddenFrom = (one) => one.hidden && !isInsider(viewer, one);
  const named = (text: string, all) =>
    Object.values(all).filter((one) => hiddenFrom(one) && text.includes(one.name));
  for (const { id } of answer ? named(explain(t, answer), vessels) : [])
    yield `the refusal ${answer.refused} names the hidden ${id}`;
  if (entry?.report) {
    const { events, unseen } = entry.report;
    const text = cardText(CARDS.sections(outsider(t, unseen), events)).join("\n");
    for (const id of unseen)
      if (text.includes(world.vessels[id]?.name)) yield `a card names the hidden ${id}`;
  }
  if (entry?.report ?? entry?.routine) yield* secretShown(entry.report ?? entry.routine);
  if (viewer.gm || !isPlayed(step)) return;

  if (answer && !world.faulted) {
    // Whether it is refused must not depend on how the dice fall: a refusal leaves no card, so it costs nothing.
    const withFaces = (face: number) => {
      const typed = action.dice?.attack?.[0] <= 20 && { dice: { ...action.dice, attack: [face] } };
      const source = AUTOPILOTS.commandsFor({ ...action, ...typed });
      return resolve(opened, source, diceOf(step.seed + face), viewer).refused;
    };
    if (withFaces(1) !== withFaces(20)) yield `the refusal ${answer.refused} depends on a roll`;
  }
  const shows = new RegExp(`"(face|faces|rollOff)":\\[?(\\d+,)*${TYPED_FACE}\\b`);
  for (const event of eventsOf(step))
    if (
      // Ships that the GM has grouped share one roll for initiative.
      !(event.type === "initiative" && vessels[event.ship.id].slot.group) &&
      !TWO_SIDED.includes(event.type) &&
      !isInsider(viewer, vessels[event.ship.id]) &&
      shows.test(JSON.stringify(event))
    )
      yield `a player typed the "${event.type}" roll of ${event.ship.id}`;
}

/** The referee's result is that of a battle file's commands, sent one by one, and that of the forecast's plain copy. */
function* onePath(step: Step) {
  const { action, viewer, opened, seed, entry, answer, world } = step;
  if (!isPlayed(step) || (action.dice && !viewer.gm) || (answer && world.faulted)) return;
  if (isMalformed(step)) return;
  const outcome = step.foreseen ?? resolve(opened, AUTOPILOTS.commandsFor(action), diceOf(seed), viewer);
  if (outcome.refused !== answer?.refused)
    yield `the referee said ${answer?.refused}, and a file ${outcome.refused}`;
  if (isRefusal(outcome) || answer) return;
  if (!isDeepStrictEqual(plain(outcome.changes), entry?.changes ?? []))
    yield "the referee wrote other changes";
  if (!isDeepStrictEqual(plain(outcome.events), outcome.events)) yield "the events do not survive as JSON";
  // Copying a battle is slow, so one command in four is also played on a copy.
  if (action.dice || (seed % 4 > 0 && action.type !== "autopilot")) return;
  const [copy, dice] = [plain(opened), diceOf(seed)];
  for (const command of outcome.commands) applyCommand(contextOf(copy, viewer), command, dice);
  yield* differences(outcome.battle, copy);
}

export const CHECKS = { conserved, live, tied, whole, secret, "one path": onePath };
