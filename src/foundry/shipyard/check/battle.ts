import { countingDice } from "../../../rules/dice.ts";
import { reversed, stands } from "../../../battle/changes.ts";
import type { Command } from "../../../battle/commands.ts";
import type { BattleFile } from "../../../battle/file.ts";
import { isRefusal } from "../../../battle/refusal.ts";
import { resolve } from "../../../battle/resolve.ts";
import type { Battle } from "../../../battle/state/battle.ts";
import { GM } from "../../../battle/viewer.ts";
import { entries } from "../../referee/journal.ts";
import { claimOffice } from "../../referee/office.ts";
import { readBattle } from "../../state/read.ts";
import { stageAt, venueOfCombat } from "../../state/stage.ts";
import { say } from "../../words.ts";
import { abort } from "../failure.ts";
import { play, produce } from "../production.ts";
import type { Props } from "../props.ts";
import { openAndClose } from "./sheets.ts";
import type { Skipped } from "./trial.ts";

type Drill = (ship: string, battle: Battle) => Command[];

const declareShot: Drill = (_, { galleons }) =>
  Object.values(galleons)
    .filter(({ slot }) => slot?.declaration.actions.length === 0)
    .flatMap(({ id: ship, weapons }) =>
      Object.keys(weapons).flatMap((weapon) =>
        Object.keys(galleons).map((target): Command => ({
          type: "declare",
          ship,
          actions: [{ kind: "fire", weapon, target }],
        })),
      ),
    );

/** Each drill offers commands, and the first that the rules allow is played. Both galleons declare, since either may go first. */
const DRILLS: Drill[] = [
  declareShot,
  declareShot,
  (_, { order, galleons }) =>
    order.active ? [] : [{ type: "rollInitiative", ships: Object.keys(galleons) }],
  (ship) => [{ type: "carryOut", ship }],
  (ship, { ships }) => Object.keys(ships).map((target) => ({ type: "volley", ship, target })),
  (ship) => [{ type: "steer", ship, steps: ["ahead"] }],
  (ship) => [{ type: "endTurn", ship }],
];

/** An unlinked token stores only how it differs from its Actor. These change a figure there, add a key and remove one. */
const UNLINKED_DRILLS: Drill[] = [
  (target) => [{ type: "harm", target, name: say("SystemCheck.title"), damage: "1" }],
  (ship) => [{ type: "damageModule", ship, damage: "1" }],
  (ship) => [{ type: "addCondition", ship, kind: "note" }],
  (ship, { ships }) =>
    Object.keys(ships[ship]?.conditions ?? {}).map((condition) => ({
      type: "clearCondition",
      ship,
      condition,
    })),
];

function battleOf(combat: Combat.Implementation): Battle {
  return readBattle(stageAt(venueOfCombat(combat)), game.user);
}

/** Foundry may drop a write in silence, so the documents are read back against the ruling. */
function insistWritten(combat: Combat.Implementation): void {
  const battle = battleOf(combat);
  const { type = "", changes = [] } = entries().findLast(({ venue }) => venue.combat === combat.id) ?? {};
  const lost = reversed(changes).find((change) => !stands(battle, change));
  if (lost) abort("unwritten", { command: type, path: lost.path.join(" › ") });
}

async function drill(combat: Combat.Implementation, drills: readonly Drill[]): Promise<string[]> {
  const played: string[] = [];
  for (const offer of drills) {
    const battle = battleOf(combat);
    const offered = offer(
      battle.order.active ?? Object.keys(battle.galleons)[0] ?? abort("notStarted"),
      battle,
    );
    const command = offered.find((one) => !isRefusal(resolve(battle, one, countingDice(), GM)));
    if (!command) continue;
    await play(combat, command);
    insistWritten(combat);
    played.push(command.type);
  }
  return played;
}

/** The stored figures of the sidebar Actors behind a scene's unlinked tokens, which no command may change. */
function baseActorData({ tokens }: Scene.Implementation): string {
  const unlinked = tokens.filter(({ actorLink }) => !actorLink);
  return JSON.stringify(unlinked.map(({ baseActor }) => baseActor?._source.system));
}

async function rehearse(sample: BattleFile, props: Props, linked: boolean): Promise<string> {
  const earlier = props.cards().length;
  const named = { ...sample, name: say("SystemCheck.title") };
  const { scene, combat } = await produce(named, { props, navigation: false, linked, stock: [] });
  insistWritten(combat);
  const bases = baseActorData(scene);
  const drilled = await drill(combat, linked ? DRILLS : [...UNLINKED_DRILLS, ...DRILLS]);
  if (baseActorData(scene) !== bases) abort("baseChanged");
  const played = [...sample.commands.map(({ type }) => type), ...drilled];

  const cards = props.cards().slice(earlier);
  if (cards.length === 0) abort("noCards");
  for (const card of cards) await card.renderHTML();
  const active = combat.combatant?.actor;
  if (active) await openAndClose(active);
  return played.join(", ");
}

/** Only the referee's own tab can hush the cards and hold the world's clock. */
export async function checkBattle(
  sample: BattleFile,
  props: Props,
  { linked }: { linked: boolean },
): Promise<string | Skipped> {
  if (!game.user.isActiveGM)
    return { skipped: say("SystemCheck.Seen.notReferee", { name: game.users.activeGM?.name ?? "" }) };
  await claimOffice();
  // A whisper that has rolls still leaves a placeholder for everyone.
  const hush = Hooks.on("preCreateChatMessage", (message) => {
    if (props.isOurCard(message)) message.updateSource({ whisper: [game.user.id], rolls: [] });
  });
  return rehearse(sample, props, linked).finally(() => Hooks.off("preCreateChatMessage", hush));
}
