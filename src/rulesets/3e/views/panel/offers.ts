// All that the action bar may offer aboard a ship, and how useful each is. Every offer is read off the panel.
import { compact } from "es-toolkit";
import { autopilotOffer, type BarOffer } from "../../../../ui/action-bar.ts";
import { counted, joined, percent } from "../../../../ui/i18n.ts";
import { answersFor, commandersOf } from "../../crew/command.ts";
import { partyIds, postHeldBy } from "../../crew/posts.ts";
import { hasCondition } from "../../damage/conditions.ts";
import type { CrewActionKind } from "../../state/crew-actions.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import type { TargetView } from "../common/targets.ts";
import { atCrewOffer } from "./monsters.ts";
import type { Panel } from "./panel.ts";
import type { PostPanel } from "./post.ts";

/** The panel of one person, or with no `personId` of the whole ship. */
export interface Offering {
  context: ShipViewContext;
  ship: Ship;
  personId: string | null;
  panel: Panel | PostPanel;
  target: TargetView | undefined;
}

type OfferSource = (offering: Offering) => (BarOffer | false | null)[];

/** What each kind of offer is worth, out of 100. */
const WORTH = {
  ruling: 98,
  prize: 95,
  strikeInRound: 90,
  volley: 85,
  /** A shot adds up to 9 for its damage. */
  shot: 70,
  bear: 69,
  putOut: 68,
  mend: 55,
  /** A character's own attack adds up to 36 for what it should gain. */
  strike: 48,
  cross: 46,
  ram: 44,
  ready: 42,
  grapple: 40,
  cutLines: 38,
  search: 34,
  /** A weapon that the volley fires anyway, after the two best. */
  spareShot: 30,
  shear: 24,
  /** Too little to be urged: an attack once the enemy has given up, or crossing again from a boarded deck. */
  needless: 20,
  leave: 12,
  help: 8,
};

/** What a crew action is worth if it is sure to succeed. */
const CREW_ACTION_WORTH: Record<CrewActionKind, number> = {
  hurry: 66,
  command: 62,
  study: 60,
  range: 56,
  tend: 52,
  patch: 48,
  demand: 46,
  evade: 40,
  lay: 36,
  watch: 30,
  trim: 26,
  rally: 20,
  brace: 14,
};

/**
 * A player with two characters may work both their posts, but each character is offered only their own.
 * Deck hands obey the commander whoever else stands among them.
 */
function works({ context, ship, personId }: Omit<Offering, "panel" | "target">, postId: string): boolean {
  const { battle } = context;
  if (personId === null || answersFor(battle, ship, personId, postId)) return true;
  return postId === "deck" && commandersOf(battle, ship).includes(personId);
}

const weaponOffers: OfferSource = ({ context, context: { t }, ship, panel, target }) => {
  const aimed = target ? { target: target.id } : {};
  const weapons = panel.weapons.toSorted(
    (a, b) => Number(!!a.blocked) - Number(!!b.blocked) || b.typicalDamage - a.typicalDamage,
  );
  const ready = weapons.filter(({ blocked, backfires }) => !blocked && !backfires);
  const volley = (panel.volley?.count ?? 0) > 1 ? panel.volley : null;
  const toBear = weapons.find(({ canBear, blocked }) => canBear && blocked);
  return [
    volley && {
      data: { order: "volley", ...aimed },
      icon: "crosshairs",
      label: t("Panel.volley"),
      detail: counted(t, "Bar.weapons", volley.count),
      hint: ready.map(({ name }) => name).join(", "),
      worth: WORTH.volley,
    },
    ...weapons.map((weapon, index) => {
      const { id, name, bonus, chance, figures, odds, warning, typicalDamage, backfires } = weapon;
      const blocked = weapon.blocked || (target ? "" : t("Panel.chooseTarget"));
      return (
        !backfires && {
          data: { order: "fire", weapon: id, ...aimed },
          icon: "crosshairs",
          // A frost dragon's button must not read "Fire Breath".
          label: ship.creature ? name : t("Panel.fireWeapon", { weapon: name }),
          detail: joined([chance || bonus, figures[0]]),
          hint: joined([odds, ...figures, warning, t("Panel.modifiedClick")]),
          blocked,
          worth: volley && index > 1 ? WORTH.spareShot : WORTH.shot + Math.min(9, typicalDamage),
        }
      );
    }),
    !!target?.foe && atCrewOffer(context, ship, target.id, WORTH.shot + 2),
    !!toBear && !!target?.foe && bearOffer(t, toBear),
  ];
};

/** The piloting roll that brings a weapon to bear. */
export function bearOffer(t: ShipViewContext["t"], { id, name }: { id: string; name: string }): BarOffer {
  return {
    data: { order: "bear", weapon: id },
    icon: "dharmachakra",
    label: t("Piloting.bear"),
    detail: name,
    hint: t("Piloting.bearHint"),
    worth: WORTH.bear,
  };
}

/** A crash harms both ships, so a ship with no ram is not offered one. */
const contactOffers: OfferSource = (offering) => {
  const { ship, panel, target } = offering;
  if (!target) return [];
  return panel.contact.map(
    ({ order, icon, label, detail, blocked }) =>
      !blocked &&
      target.foe &&
      works(offering, order === "grapple" ? "deck" : "helm") &&
      (order !== "ram" || ship.ram !== "none") && {
        data: { order, target: target.id },
        icon,
        label,
        detail,
        worth: WORTH[order],
      },
  );
};

const prizeOffers: OfferSource = ({ context: { t }, panel: { prize } }) => [
  prize && {
    data: { order: "takePrize", target: prize.id },
    icon: "flag-checkered",
    label: t("Deck.takePrize"),
    detail: prize.name,
    blocked: prize.blocked,
    worth: WORTH.prize,
  },
];

const remedyOffers: OfferSource = (offering) =>
  (works(offering, "deck") ? offering.panel.conditions : []).map(
    ({ id, kind, name, remedy }) =>
      !!remedy &&
      !remedy.blocked && {
        data: { order: remedy.order, condition: id },
        icon: kind === "fire" ? "fire-extinguisher" : remedy.order === "mend" ? "wrench" : "link-slash",
        label: remedy.label,
        detail: name,
        worth: kind === "fire" ? WORTH.putOut : WORTH[remedy.order],
      },
  );

/** Each action is offered once, for the first post that the panel lists and the rules allow. */
const crewActionOffers: OfferSource = ({ context: { t }, ship, panel: { crewActions } }) => {
  if (!crewActions || crewActions.reason) return [];
  const { who, rows, help, officers, warning } = crewActions;
  const officer = officers.find(({ selected }) => selected)?.label;
  return [
    ...rows.map(({ action, icon, name, effect, check, chance, buttons }) => {
      const button = buttons.find(({ blocked }) => !blocked);
      if (!button) return null;
      const { post, target, label } = button;
      const worth = action === "rally" && hasCondition(ship, "shaken") ? 100 : CREW_ACTION_WORTH[action];
      // Passing the check wins no surrender, but only makes the enemy check morale.
      const odds = chance !== null && percent(t, chance);
      const told = odds && action === "demand" ? t("CrewAction.demand.chance", { chance: odds }) : odds;
      return {
        data: { order: "crewAction", "crew-action": action, who, post, target },
        icon,
        label: name,
        detail: joined([told, post || target ? label : effect]),
        hint: joined([officer, effect, check]),
        worth: Math.min(WORTH.putOut, worth * (chance ?? 1)),
      };
    }),
    !!help &&
      !help.blocked && {
        data: { order: "help", who },
        icon: "wand-sparkles",
        label: t("Help.title"),
        hint: warning,
        worth: WORTH.help,
      },
  ];
};

/** A character's own attacks, and what else they can do in a deck fight. */
const deckOffers: OfferSource = ({ context: { t, battle }, ship, personId, panel: { deck } }) => {
  if (!deck) return [];
  const { active: inRound, name: fighter } = deck.fighter;
  const strikeWorth = (gain: number): number => {
    if (!inRound) return WORTH.strike + Math.min(36, 12 * gain);
    return deck.hasFoes ? WORTH.strikeInRound + Math.min(4, gain) : WORTH.needless + Math.min(4, gain);
  };
  const hasBoarded = partyIds(ship).some((id) => personId === null || postHeldBy(ship, personId) === id);
  const alongside = hasCondition(ship, "grappled") && battle.order.active === ship.id && !battle.order.step;
  return [
    ...deck.attacks.map(
      ({ order, id, icon, name, detail, blocked, gain }) =>
        (inRound || !blocked || (personId !== null && order === "use")) && {
          data: { order, attack: id },
          icon,
          label: name,
          detail: joined([personId === null && !inRound && fighter, detail]),
          hint: joined([personId === null && fighter, detail, deck.warning]),
          blocked,
          worth: strikeWorth(gain),
        },
    ),
    inRound &&
      !!deck.ready &&
      !deck.ready.blocked && {
        data: { order: "ready" },
        icon: "stopwatch",
        label: deck.ready.label,
        worth: deck.hasFoes ? WORTH.ready : WORTH.needless,
      },
    (inRound || (alongside && !ship.slot?.deckMap)) && {
      data: { order: "cross" },
      icon: "person-running",
      label: t("Deck.cross"),
      worth: hasBoarded || (inRound && !deck.hasFoes) ? WORTH.needless : WORTH.cross,
    },
  ];
};

const shipOffers: OfferSource = ({ context, context: { t, battle }, ship, personId, panel }) => [
  ...panel.offers
    .filter(({ canRule }) => canRule)
    .flatMap(({ who, text }) =>
      [true, false].map((allow) => ({
        data: { order: "ruleOnHelp", who, allow: String(allow) },
        icon: allow ? "check" : "xmark",
        label: t(allow ? "Help.allow" : "Help.decline"),
        detail: text,
        worth: WORTH.ruling,
      })),
    ),
  panel.canSearch &&
    ["helm", "lookout"].some((post) => works({ context, ship, personId }, post)) && {
      data: { order: "search" },
      icon: "binoculars",
      label: t("Encounter.search"),
      worth: WORTH.search,
    },
  !!panel.helm?.canLeave &&
    battle.order.active === ship.id && {
      data: { order: "leave" },
      icon: "person-walking-arrow-right",
      label: t("Helm.leave"),
      worth: WORTH.leave,
    },
  panel.gm && battle.order.active === ship.id && autopilotOffer(t, ship.played),
];

const SOURCES = [
  weaponOffers,
  contactOffers,
  prizeOffers,
  remedyOffers,
  crewActionOffers,
  deckOffers,
  shipOffers,
];

export function offersOf(offering: Offering): BarOffer[] {
  return SOURCES.flatMap((source) => compact(source(offering)));
}
