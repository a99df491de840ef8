import type { Command } from "../../../engine/command.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { isInBattle } from "../../../engine/state/vessel.ts";
import { carried, stored, worded } from "../../../ui/catalog.ts";
import { joined, signed, type Translate, type ViewContext } from "../../../ui/i18n.ts";
import type { Badge, CheckStep, PanelViews, RulesetViews } from "../../../ui/ruleset-views.ts";
import { actRefusal } from "../acting.ts";
import { type GalleonInBattle, trackBetween } from "../lookup.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../modules.ts";
import { actionsLeft } from "../rounds.ts";
import type { Galleon, Module } from "../state.ts";
import { fullHitPoints, MODULE_KINDS } from "../tables.ts";
import { galleonBar } from "./bar.ts";
import { bridgeOf } from "./bridge.ts";
import { GALLEON_FORMATTERS } from "./cards.ts";
import { GALLEON_CLICKS } from "./clicks.ts";
import { courseOffers, weaponOffers } from "./offers.ts";
import { chosenEnemy, type GalleonSelection, pick } from "./selection.ts";
import { galleonSummary, moduleCondition, statusText, visibleEnemies } from "./summary.ts";

const declareShot: CheckStep = (_, { galleons }) =>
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

export const galleonPanel: PanelViews<Ruleset, Galleon, GalleonSelection> = {
  nothingSelected: { target: null, module: null, called: null },
  select: pick,
  view: bridgeOf,
  bar: galleonBar,
  click: (click) => GALLEON_CLICKS[click.data.order ?? ""]?.(click),
  checkSteps: {
    // Both declare, since either may go first.
    turn: [
      declareShot,
      declareShot,
      (_, { order, galleons }) =>
        order.active ? [] : [{ type: "rollInitiative", ships: Object.keys(galleons) }],
      (ship) => [{ type: "carryOut", ship }],
      (ship) => [{ type: "endTurn", ship }],
    ],
    edits: [(ship) => [{ type: "damageModule", ship, damage: "1" }]],
  },
};

function moduleBadges(kind: Badge["kind"], name: string, parts: readonly Compartment[]): Badge[] {
  const detail = parts.map(({ module }) => module.name).join(", ");
  return parts.length > 0 ? [{ kind, name, detail, badge: String(parts.length) }] : [];
}

/** Its fires, its modules that are out of commission, and whether it is adrift. Badges count modules. */
function damageBadges(t: Translate, ship: Galleon): Badge[] {
  const parts = compartments(ship);
  const burning = parts.filter(({ state }) => state.burning);
  const broken = parts.filter((part) => !works(part));
  const kind = isDisabled(ship) ? "wrecked" : "speed-loss";
  return [
    ...moduleBadges("fire", t("Galleon.burning"), burning),
    ...moduleBadges("holed", t("Galleon.out"), broken),
    ...(isAdrift(ship) ? [{ kind, name: statusText(t, ship), detail: "", badge: "" } as const] : []),
  ];
}

function grappleBadges(context: ViewContext, ship: Galleon): Badge[] {
  return visibleEnemies(context, ship)
    .filter((other) => isInBattle(ship) && trackBetween(ship, other).grappled)
    .map(({ name }) => ({
      kind: "grappled",
      name: context.t("Condition.grappled.name"),
      detail: name,
      badge: "",
    }));
}

/** Names only what the ship can do as it stands. */
function nextStep(context: ViewContext, ship: GalleonInBattle, targetId: string | null): string {
  const { ready, actions } = ship.slot.declaration;
  if (context.battle.order.active === ship.id)
    return actions.some((one) => !actRefusal(context, ship, one)) ? "carryOut" : "end";
  if (ready.length > 0) return "roll";
  if (actions.length > 0) return "declared";
  const offering = { context, ship, person: null };
  const target = chosenEnemy(visibleEnemies(context, ship), targetId);
  const steers = !isAdrift(ship) && courseOffers(offering, null).some(({ blocked }) => !blocked);
  const fires =
    target && weaponOffers(offering, target, null).some(({ blocked, warning }) => !blocked && !warning);
  if (fires) return steers ? "declare" : "declareShots";
  return steers ? "declareCourse" : "declareWork";
}

export const galleonViews: RulesetViews<Ruleset, Galleon> = {
  formatters: GALLEON_FORMATTERS,
  templates: {
    summary: "galleon/summary",
    post: "galleon/post",
    controls: "galleon/orders",
    chart: "galleon/chart",
  },
  summary: galleonSummary,
  unfired: (context, ship) =>
    (isInBattle(ship) && context.battle.order.active === ship.id ? actionsLeft(context, ship) : []).flatMap(
      (action) => (action.kind === "fire" && ship.weapons[action.weapon]?.name) || [],
    ),
  nextStep: (context, ship, target) =>
    isInBattle(ship) ? context.t(`Practice.Guide.${nextStep(context, ship, target)}`) : "",
  badges(t, ship, inBattle) {
    const shown = inBattle();
    return [...damageBadges(t, ship), ...(shown ? grappleBadges(shown.context, shown.ship) : [])];
  },
  wear(ship) {
    const parts = compartments(ship);
    const state = isAdrift(ship) ? "crippled" : parts.every(works) ? "sound" : "battered";
    return { state: isDisabled(ship) ? "wrecked" : state, burning: parts.some((part) => part.state.burning) };
  },
  statusLines: (t, ship) => [
    joined([ship.name, statusText(t, ship)]),
    ...compartments(ship).map((part) => `  ${joined([part.module.name, moduleCondition(t, part, true)])}`),
  ],
  pictures: { galleon: "galleons/lantern-brig", module: "modules/cargo-hold" },
  catalog: {
    galleon: {
      icon: "fa-ship",
      columns: {
        size: { ...stored("size"), filter: "span" },
        speedRating: { ...stored("speedRating"), text: (figure) => signed(Number(figure)) },
        defence: stored("defence"),
        modules: carried("module"),
        weapons: carried("weapon"),
      },
    },
    module: {
      icon: "fa-cubes",
      columns: {
        moduleKind: { ...worded("ModuleKind", "kind"), filter: MODULE_KINDS },
        quality: { ...stored("quality"), filter: "span" },
        hitPoints: { read: ({ system }) => fullHitPoints(system as Module) },
      },
    },
  },
  personFields: { "Galleon.skills": ["skills.driving", "skills.strength", "skills.technology"] },
  panel: galleonPanel,
};
