// The cards of what is done between battles. A ship's stores and cargo are known only to its own.
import { type BattleEvent, type EventOf, vesselsIn } from "../../../../engine/events.ts";
import type { EventFormatters, Line, Reader, Section, Verdict } from "../../../../ui/cards/line.ts";
import { counted, explain, grouped, joined, type Translate } from "../../../../ui/i18n.ts";
import type { CampaignEvents, Goods, Payment, Refitted, Wages } from "../../campaign/events.ts";
import { PRIZE_COMMANDS, TALLIES } from "../../state/campaign.ts";
import { goodsName, gp } from "../campaign/amounts.ts";

function ownOnly({ isInsider }: Reader, event: BattleEvent): boolean {
  return vesselsIn(event).some(isInsider);
}

function paymentLines(t: Translate, payment: Payment | null | undefined, key = "Stores.purse"): Line[] {
  if (!payment) return [];
  const text = t(key, { change: (payment.gold > 0 ? "+" : "") + gp(t, payment.gold) });
  return [{ icon: "coins", text, note: t("Stores.inPurse", { gold: gp(t, payment.purse) }) }];
}

function wagesLines(t: Translate, wages: Wages | null): Line[] {
  const owed = !!wages?.owed && t("Stores.owed", { gold: gp(t, wages.owed) });
  return paymentLines(t, wages, "Stores.wagesPaid").map((line) => ({
    ...line,
    note: joined([line.note, owed]),
  }));
}

function goodsLine(t: Translate, goods: Goods): Line {
  return { img: goods.img, icon: "box", text: goodsName(t, goods) };
}

/** The day on which a store gives out. */
function from(
  t: Translate,
  key: string,
  day: number | null,
  tone: Verdict["tone"] = "bad",
): Pick<Line, "verdict"> {
  return day === null ? {} : { verdict: { text: t(key, { day }), tone } };
}

function voyageLines({ t }: Reader, { aboard, days, air, food, wages }: EventOf<"voyage">): Line[] {
  const left = (store: number): string =>
    store > 0 && aboard > 0 ? counted(t, "Stores.daysLeft", Math.floor(store / aboard)) : "";
  const used = (key: string, store: { used: number; left: number }): Line => ({
    text: t(key, { used: grouped(t, store.used) }),
    note: left(store.left),
  });
  const deadly = air &&
    air.deadlyFrom !== null && {
      icon: "skull",
      text: t("Voyage.deadlyNote"),
      ...from(t, "Voyage.deadlyFrom", air.deadlyFrom, "grave"),
    };
  const lines = [
    air && { icon: "wind", ...used("Voyage.air", air), ...from(t, "Voyage.foulFrom", air.foulFrom) },
    deadly,
    food && {
      icon: "drumstick-bite",
      ...used("Voyage.food", food),
      ...from(t, "Voyage.noneFrom", food.noneFrom ?? (food.left === 0 ? days + 1 : null)),
    },
    ...wagesLines(t, wages).map((line) => ({
      ...line,
      ...from(t, "Voyage.unpaidFrom", wages?.unpaidFrom ?? null),
    })),
  ].filter((line) => !!line);
  return lines.length > 0 ? lines : [{ text: t("Voyage.noStores") }];
}

function dockLines(
  { t, knowsFigures, isInsider }: Reader,
  { ship, days, gold, payment, waited }: EventOf<"docked">,
): Line[] {
  // The days and the price both give the hull points that were missing.
  if (!knowsFigures(ship.id)) return [{ icon: "anchor", text: t("Card.dockedLooks", { ship: ship.name }) }];
  const text = counted(t, "Card.docked", days, { ship: ship.name, gold: grouped(t, gold) });
  const note = days > 0 && t(waited ? "Port.clockMoved" : "Port.clockStood");
  return [
    { icon: "anchor", text, note: note || "" },
    ...paymentLines(t, isInsider(ship.id) ? payment : null),
  ];
}

function spoilsHeading(
  { t, knowsFigures, mayDisposeOf }: Reader,
  { ship, gold, wreck, captor }: EventOf<"spoils">,
): Omit<Section, "lines"> {
  const forms = mayDisposeOf?.(ship.id) ? PRIZE_COMMANDS : [];
  return {
    title: t(wreck ? "Prize.wreck" : "Prize.title", { ship: ship.name }),
    subtitle: knowsFigures(ship.id) || forms.length > 0 ? t("Prize.worth", { gold: gp(t, gold) }) : "",
    buttons: forms.map((form) => ({ form, label: t(`Prize.${form}`), ship: ship.id, other: captor ?? "" })),
  };
}

function refitLines({ t }: Reader, { before, after, payment }: EventOf<"hullRefitted">): Line[] {
  const changed = (Object.keys(before) as (keyof Refitted)[]).filter(
    (figure) => before[figure] !== after[figure],
  );
  const lines = changed.map((figure) => ({
    icon: "hammer",
    // Each ruleset has its own scale of armour, so a card gives only the change.
    text:
      figure === "armourRating" && after[figure] > before[figure]
        ? t("Shipyard.changed.armourLost")
        : t(`Shipyard.changed.${figure}`, { before: before[figure], after: after[figure] }),
  }));
  return [...lines, ...paymentLines(t, payment)];
}

function rebuiltLines({ t }: Reader, { figures, updated, added, removed }: EventOf<"rebuilt">): Line[] {
  const named = { figures: figures.map((field) => t(`Shipyard.figure.${field}`)), updated, added, removed };
  const lines = Object.entries(named).flatMap(([key, names]) =>
    names.length > 0
      ? { icon: "hammer", text: t(`Shipyard.rebuilt.${key}`, { names: names.join(", ") }) }
      : [],
  );
  return lines.length > 0 ? lines : [{ icon: "check", text: t("Shipyard.unchanged") }];
}

function adjustedLine({ t }: Reader, { figure, name, before, after }: EventOf<"adjusted">): Line {
  const { isGold } = TALLIES[figure];
  const shown = (value: number): string => (isGold ? gp(t, value) : grouped(t, value));
  const [from, to] = [before, after].map((value) => (value === null ? t("Stores.uncounted") : shown(value)));
  const change = (after ?? 0) - (before ?? 0);
  const label = joined([name, t(`Tally.${figure}`)]);
  return {
    icon: isGold ? "coins" : "pen",
    text:
      after === null ? label : t("Tally.changed", { label, change: (change > 0 ? "+" : "") + shown(change) }),
    note: t("Tally.fromTo", { from: from ?? "", to: to ?? "" }),
  };
}

/** A heading that names the event's ship, and any target. */
function titled(key: string): (reader: Reader, event: BattleEvent) => Omit<Section, "lines"> {
  return ({ t }, event) => ({
    title: t(key, { ship: event.ship.name, target: ("target" in event && event.target?.name) || "" }),
  });
}

function passing(t: Translate, from: { name: string }, to: { name: string }): Omit<Section, "lines"> {
  return { title: t("Hold.moved", { ship: from.name, target: to.name }) };
}

export const CAMPAIGN_FORMATTERS: EventFormatters<CampaignEvents> = {
  adjusted: { shownTo: ownOnly, heading: (_reader, { ship }) => ({ title: ship.name }), lines: adjustedLine },
  repairsDue: {
    lines: ({ t, knowsFigures }, { ship, gold, days }) =>
      knowsFigures(ship.id)
        ? { icon: "screwdriver-wrench", text: counted(t, "Ending.repairs", days, { gold: gp(t, gold) }) }
        : [],
  },
  spoils: { heading: spoilsHeading },
  docked: { lines: dockLines },
  prizeKept: {
    shownTo: ownOnly,
    heading: titled("Prize.kept"),
    lines: ({ t }, { hands, ownCrew, short }) => [
      {
        icon: "users",
        text: counted(t, "Prize.crew", hands),
        note: t(ownCrew ? "Prize.ownCrewStay" : "Prize.ownCrewLeave"),
      },
      ...short.map((ship) => ({ icon: "triangle-exclamation", text: t("Prize.short", { ship }) })),
    ],
  },
  prizeSold: {
    shownTo: ownOnly,
    heading: titled("Prize.sold"),
    lines: ({ t }, { price, repairs, cargo, agreed, purse, payment }) => [
      {
        icon: "scale-balanced",
        text:
          agreed === undefined
            ? t("Prize.reckoning", { price: gp(t, price), repairs: gp(t, repairs) })
            : t("Prize.agreed", { gold: gp(t, agreed) }),
        note: cargo > 0 && agreed === undefined ? t("Prize.withCargo", { gold: gp(t, cargo) }) : "",
      },
      ...paymentLines(t, purse, "Prize.purse"),
      ...paymentLines(t, payment),
    ],
  },
  prizeStripped: {
    shownTo: ownOnly,
    heading: titled("Prize.stripped"),
    lines: ({ t }, { goods, purse }) => [
      ...goods.map((one) => goodsLine(t, one)),
      ...paymentLines(t, purse, "Prize.purse"),
    ],
  },
  voyage: {
    shownTo: ownOnly,
    heading: ({ t }, { ship, days, distance, aboard }) => ({
      title: counted(t, "Voyage.sails", days, { ship: ship.name }),
      subtitle: joined([
        distance !== null && t("Voyage.miles", { distance: grouped(t, distance) }),
        t("Stores.aboard", { aboard }),
      ]),
    }),
    lines: voyageLines,
  },
  provisioned: {
    shownTo: ownOnly,
    heading: titled("Port.putsIn"),
    lines: ({ t }, { air, food, hands, payment, wages }) =>
      [
        air !== null && { icon: "wind", text: t("Port.air", { air: grouped(t, air) }) },
        hands > 0 && { icon: "user-plus", text: counted(t, "Port.hands", hands) },
        food > 0 && { icon: "drumstick-bite", text: t("Port.food", { food: grouped(t, food) }) },
        ...paymentLines(t, payment),
        ...wagesLines(t, wages),
      ].filter((line) => !!line),
  },
  transferred: {
    shownTo: ownOnly,
    heading: titled("Hold.moved"),
    lines: ({ t }, { goods }) => goodsLine(t, goods),
  },
  itemLoaded: {
    shownTo: ownOnly,
    heading: ({ t }, { ship, person }) =>
      person ? passing(t, person, ship) : { title: t("Loot.takesAboard", { ship: ship.name }) },
    lines: ({ t }, { goods }) => goodsLine(t, goods),
  },
  itemTaken: {
    shownTo: ownOnly,
    heading: ({ t }, { ship, person }) => passing(t, ship, person),
    lines: ({ t }, { goods }) => goodsLine(t, goods),
  },
  paidIn: {
    shownTo: ownOnly,
    heading: ({ t }, { ship, person }) => passing(t, person, ship),
    lines: ({ t }, { payment }) => paymentLines(t, payment),
  },
  paidOut: {
    shownTo: ownOnly,
    heading: titled("Loot.paysOut"),
    lines: ({ t }, { people, share, payment }) => [
      ...people.map(({ name }) => ({ icon: "user", text: t("Loot.share", { name, gold: gp(t, share) }) })),
      ...paymentLines(t, payment),
    ],
  },
  stowed: {
    shownTo: ownOnly,
    lines: ({ t }, { ship, weapon, img, stowed }) => ({
      img,
      text: t(stowed ? "Hold.stows" : "Hold.mounts", { ship: ship.name, weapon }),
    }),
  },
  bought: {
    shownTo: ownOnly,
    heading: titled("Shipyard.buys"),
    lines: ({ t }, { goods, payment }) => [goodsLine(t, goods), ...paymentLines(t, payment)],
  },
  sold: {
    shownTo: ownOnly,
    heading: titled("Hold.sells"),
    lines: ({ t }, { goods, payment }) => [goodsLine(t, goods), ...paymentLines(t, payment)],
  },
  jettisoned: {
    shownTo: ownOnly,
    heading: titled("Hold.jettisons"),
    lines: ({ t }, { goods }) => goodsLine(t, goods),
  },
  hullRefitted: {
    shownTo: ownOnly,
    heading: ({ t }, { ship, refit }) => ({ title: t(`Refit.${refit}.name`), subtitle: ship.name }),
    lines: refitLines,
  },
  rebuilt: { shownTo: ownOnly, heading: titled("Shipyard.isRebuilt"), lines: rebuiltLines },
  overLimit: {
    shownTo: ({ isInsider }, { ship }) => isInsider(ship.id),
    lines: ({ t }, { warning }) => ({ icon: "triangle-exclamation", text: explain(t, warning) }),
  },
};
