// Offers the GM to make a creature of a Huge or larger NPC: as it meets ships, from its sheet, and from the Actors tab.
import { uniq } from "es-toolkit";
import { refusal } from "../../../engine/refusal.ts";
import { DAMAGE_TYPES } from "../../../engine/state/person.ts";
import { canMiss, type Monster } from "../../../rulesets/3e/state/monster.ts";
import type { ShipRules } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { blowFigures } from "../../../rulesets/3e/views/panel/monsters.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { askUntilAccepted } from "../../../ui/dispatch.ts";
import { number, type Prompt } from "../../../ui/forms/form.ts";
import { joined, signed } from "../../../ui/i18n.ts";
import { menuEntry } from "../../compat.ts";
import { isBattle } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { sendOperation } from "../../referee/operation.ts";
import { setting } from "../../settings.ts";
import { oneAtATime } from "../../sheets/base/one-at-a-time.ts";
import { ask } from "../../sheets/dialogs.ts";
import { isShip } from "../../store/actors.ts";
import { battleStateOf } from "../../store/battle-documents.ts";
import { isRuled } from "../../store/ruled.ts";
import { reasonOf } from "../../tools/failure.ts";
import { addHeaderButton } from "../header-button.ts";
import { attacksOf, creatureOf, paceOf, scaleOf } from "./creature.ts";
import { type MAKE_CREATURE, needsCopy } from "./making.ts";
import { creatureTiedTo } from "./own-sheet.ts";

type Battle = Combat.Implementation | undefined;
type Fact = [label: string, text: string];

function resistanceFacts({ resistances, reductions }: Monster): Fact[] {
  const typesWith = (test: (factor: number) => boolean): string[] =>
    DAMAGE_TYPES.filter((type) => test(resistances[type] ?? 1)).map((type) => t(`DamageType.${type}`));
  const reduced = Object.entries(reductions).map(([type, amount]) => `${t(`DamageType.${type}`)} ${amount}`);
  const lists: [string, string[]][] = [
    [t("Monster.immune"), typesWith((factor) => factor === 0)],
    [t("Monster.resists"), [...typesWith((factor) => factor > 0 && factor < 1), ...reduced]],
    [t("Monster.vulnerable"), typesWith((factor) => factor > 1)],
  ];
  return lists.filter(([, types]) => types.length > 0).map(([label, types]) => [label, types.join(", ")]);
}

function attackFacts({ weapons, blows }: Ship, rules: ShipRules): Fact[] {
  return Object.entries(weapons).flatMap(([id, weapon]): Fact[] => {
    const [profile, blow] = [rules.profileOf(weapon), blows[id]];
    if (!profile || !blow) return [];
    const toHit = canMiss(blow) && t("Monster.toHit", { bonus: signed(weapon.bonus) });
    return [[weapon.name, joined([toHit, ...blowFigures(t, profile, blow)])]];
  });
}

function promptFor(actor: Actor.Implementation, name: string, battle: Battle): Prompt {
  const ship = creatureOf(actor);
  const monster = ship.monster as Monster;
  const { hitPoints, armourClass, initiative, saves } = monster;
  const rules = RULESETS.playedWith(
    SHIP,
    battle && battleStateOf(battle).ruleset,
    setting("ruleset"),
  ) as ShipRules;
  const { mode, feet, rating } = paceOf(actor);
  const attacks = attackFacts(ship, rules);
  const leftOut = uniq(attacksOf(actor).leftOut.map(({ item }) => item.name)).join(", ");
  const figures: Fact[] = [
    [t("Monster.life"), t("Monster.lifeOf", { ...hitPoints, body: ship.hull.max })],
    [t("Monster.defence"), t("Monster.defenceOf", { armourClass, initiative: signed(initiative) })],
    [
      t("Monster.saves"),
      joined(Object.entries(saves).map(([save, bonus]) => `${t(`Test.${save}`)} ${signed(bonus)}`)),
    ],
    ...resistanceFacts(monster),
  ];
  return {
    title: t("Monster.title", { name }),
    submit: t("Monster.submit"),
    groups: [
      {
        legend: t("Monster.figures"),
        hint: t(needsCopy(actor) ? "Monster.woundsOnCopy" : "Monster.wounds"),
        facts: figures,
        fields: [],
      },
      {
        legend: t("Monster.attacks"),
        hint: [
          attacks.length === 0 && t("Monster.noAttacks"),
          leftOut && t("Monster.leftOut", { names: leftOut }),
        ]
          .filter(Boolean)
          .join(" "),
        facts: attacks,
        fields: [],
      },
      {
        legend: t("Sheet.handling"),
        hint: t(`Monster.Pace.${feet > 0 ? mode : "none"}`, { feet }),
        fields: [
          { name: "rating", label: t("Monster.rating"), type: "number", value: rating },
          { name: "fearless", label: t("Monster.fearless"), type: "checkbox" },
        ],
      },
    ],
  };
}

const once = oneAtATime();

/** Asks the GM, and has the referee make the creature. A monster that already has one is placed without asking. */
async function make(
  monster: string,
  actor: Actor.Implementation,
  name: string,
  battle: Battle,
): Promise<void> {
  const send = (choices: object): ReturnType<typeof sendOperation> =>
    sendOperation<typeof MAKE_CREATURE>("makeCreature", { monster, combat: battle?.id ?? null, ...choices });
  if (creatureTiedTo(actor)) return warn(await send({}));
  await askUntilAccepted(ask, promptFor(actor, name, battle), async (answers) => {
    const refused = await send({ rating: number(answers.rating), fearless: "fearless" in answers });
    // No other answer would mend a refusal that is about the monster itself.
    if (!refused?.refused.startsWith("Monster.")) return refused;
    warn(refused);
    return null;
  });
}

function offer(subject: Actor.Implementation | TokenDocument.Implementation, battle?: Battle): void {
  const { uuid, name } = subject;
  const actor = subject instanceof TokenDocument ? subject.actor : subject;
  if (!actor) return;
  void once(uuid, () => make(uuid, actor, name, battle)).catch((error: unknown) =>
    warn(refusal("Monster.unread", { name, reason: reasonOf(error) })),
  );
}

/**
 * Offers to make a creature of an NPC's token on a scene of ships, and gives whether it has offered.
 * If the NPC is too small, the GM is told so instead.
 */
export function offerAmongShips(token: TokenDocument.Implementation | null, battle: Battle): boolean {
  const scale = game.user.isGM && token && !token.pack && scaleOf(token.actor);
  if (!scale || !token.parent?.tokens.some(({ baseActor }) => isShip(baseActor))) return false;
  if (scale === "ship") offer(token, battle);
  else warn(refusal("Monster.tooSmall", { name: token.name }));
  return scale === "ship";
}

function onNewToken(token: TokenDocument.Implementation, options: object, userId: string): void {
  if (userId !== game.user.id || isRuled(options) || !scaleOf(token.baseActor)) return;
  const battles = game.combats.filter(
    (combat) => isBattle(combat) && combat.combatants.some(({ sceneId }) => sceneId === token.parent?.id),
  );
  offerAmongShips(token, battles.find(({ started }) => started) ?? battles[0]);
}

/** The hook is also called for a compendium's list, whose rows are not the world's Actors. */
function addMenuEntry(directory: object, entries: object[]): void {
  const actorOf = ({ dataset }: HTMLElement): Actor.Implementation | undefined =>
    game.actors.get(dataset.entryId ?? "");
  if (directory instanceof foundry.applications.sidebar.tabs.ActorDirectory)
    entries.push(
      menuEntry(
        "WILDSPACE.Monster.make",
        "dragon",
        (row) => game.user.isGM && scaleOf(actorOf(row)) === "ship",
        (row) => {
          const actor = actorOf(row);
          if (actor) offer(actor);
        },
      ),
    );
}

export function offerCreatures(): void {
  Hooks.on("createToken", onNewToken);
  Hooks.on("getActorContextOptions" as never, addMenuEntry as never);
  addHeaderButton("monster", (actor) =>
    game.user.isGM && scaleOf(actor) === "ship" && !creatureTiedTo(actor)
      ? { label: t("Monster.make"), icon: "dragon", press: () => offer(actor) }
      : null,
  );
}
