import { valueAt } from "../../../engine/plain-data.ts";
import { refusal } from "../../../engine/refusal.ts";
import { overrideWhen } from "../../documents/override.ts";
import { isBattle } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { D35E_ACTIONS } from "../actions/d35e.ts";
import { THIRD_EDITION_MONSTERS } from "../monsters/third-edition.ts";
import { type HostAdapter, readAt } from "./adapter.ts";
import { type DocumentClass, extendActors, isOurs, registerClass } from "./classes.ts";
import { ARGUMENT, cardDamage } from "./d35e-cards.ts";
import { takeHostDamage } from "./damage.ts";
import { armourClassOf, rollSavingThrow } from "./defences.ts";
import { D35E_GOODS } from "./goods.ts";
import { rollInitiativeInFights } from "./initiative.ts";
import { D35E_BODY } from "./third-edition-body.ts";
import { THIRD_EDITION_FIGURES, thirdEditionSkills } from "./third-edition.ts";

/** What the host's hooks call on every Actor, and that only a creature can do. */
const CREATURE_METHODS = [
  "refresh",
  "refreshWithData",
  "progressTime",
  "progressRound",
  "progressRechargeOnCombatTurnStart",
];

/** The parts of the host's helper that read a creature's reach. */
interface DistanceHelper {
  clearThreatHighlights(): void;
  drawThreatenedHighlights(token: Token.Implementation | undefined): void;
  getThreatenedTokens(token: Token.Implementation): Token.Implementation[];
}

async function takeCard(actor: Actor.Implementation, args: readonly unknown[]): Promise<void> {
  // Checked first, so that a player cannot learn an AC from which of their cards would have hit.
  if (!actor.isOwner) return warn(refusal("gmOnly"));
  const card = cardDamage(args, armourClassOf(actor) ?? 0);
  if (card) return takeHostDamage(actor, card.parts, card.isNonlethal);
  ui.notifications?.info(foundry.utils.escapeHTML(t("Guest.missed", { name: actor.name })));
}

/** Whenever a token is selected or moved, the host works out whom each token threatens. Ours threaten nobody. */
function threatenNobody(): void {
  const helper = valueAt(game, ["D35E", "DistanceHelper"]) as DistanceHelper | undefined;
  if (!helper) return;
  const { drawThreatenedHighlights: draw, getThreatenedTokens: threatened } = helper;
  const isOurToken = (token: Token.Implementation | undefined): boolean =>
    !!token?.actor && isOurs(token.actor);
  helper.getThreatenedTokens = (token) => (isOurToken(token) ? [] : threatened.call(helper, token));
  helper.drawThreatenedHighlights = (token) =>
    isOurToken(token) ? helper.clearThreatHighlights() : draw.call(helper, token);
}

/** Its damage cards apply to the targeted or the selected tokens, and would read hit points that a ship lacks. */
function shareDamage(): void {
  const helper = valueAt(game, ["D35E", "ActorDamageHelper"]) as {
    applyDamage(...args: unknown[]): Promise<unknown>;
  };
  const applyDamage = helper.applyDamage.bind(helper);
  helper.applyDamage = async (...args) => {
    const tokens = game.user.targets.size > 0 ? [...game.user.targets] : (canvas.tokens?.controlled ?? []);
    const given = args[ARGUMENT.actor] as Actor.Implementation | null | undefined;
    const actors = given ? [given] : tokens.flatMap(({ actor }) => actor ?? []);
    if (!actors.some(isOurs)) return applyDamage(...args);
    for (const actor of actors)
      await (isOurs(actor)
        ? takeCard(actor, args)
        : applyDamage(...Object.assign([...args], { [ARGUMENT.actor]: actor })));
    return undefined;
  };
}

function nothing(): Promise<void> {
  return Promise.resolve();
}

function guardActors(): void {
  const Extended = extendActors({
    ...Object.fromEntries(CREATURE_METHODS.map((name) => [name, nothing])),
    rollSavingThrow,
  });
  CONFIG.Actor.documentClass = class extends Extended {
    constructor(...args: never[]) {
      super(...args);
      // The host calls this for every new token.
      if (isOurs(this)) Object.assign(this, { conditions: { toggleConditionStatusIcons: nothing } });
    }
  } as never;
}

/** Its configured Item class is a bare one, which picks another by type. */
function guardItems(): void {
  registerClass("Item", class extends (CONFIG.Item.documentClass as DocumentClass) {});
}

/** It would open a creature's sheet for the ship, or the one of our own crew, whose turn it is. */
function guardCombats(): void {
  const isOurTurn = (combat: Combat.Implementation): boolean =>
    isBattle(combat) || (!!combat.combatant?.actor && isOurs(combat.combatant.actor));
  class WithoutSheets extends (CONFIG.Combat.documentClass as DocumentClass) {}
  overrideWhen(WithoutSheets, "updateCombatCharacterSheet", isOurTurn, nothing);
  CONFIG.Combat.documentClass = WithoutSheets as never;
}

export const D35E: HostAdapter = {
  versions: [2, 3],
  personTypes: ["character", "npc"],
  stopsAtZero: false,
  figures: { ...THIRD_EDITION_FIGURES, spot: readAt("skills.spt.mod"), hide: readAt("skills.hid.mod") },
  actions: D35E_ACTIONS,
  monsters: THIRD_EDITION_MONSTERS,
  // Its bestiary has monsters, and no sailor or soldier to serve by default.
  npcPacks: () => [{ pack: "D35E.bestiary", marines: "", hands: "" }],
  skills: (actor) => thirdEditionSkills(actor, "D35E"),
  downConditions: ["dying", "dead", "unconscious", "helpless"].map((name) => `attributes.conditions.${name}`),
  body: D35E_BODY,
  goods: D35E_GOODS,
  guards: {
    actors: guardActors,
    items: guardItems,
    combats: guardCombats,
    damage: shareDamage,
    threats: threatenNobody,
    initiative: () => rollInitiativeInFights(CONFIG.Actor.documentClass),
  },
};
