import type { EventOf } from "../../../engine/events.ts";
import { hullState } from "../../../engine/state/vessel.ts";
import {
  type EventFormatters,
  gaugeBar,
  type Line,
  type Reader,
  sentence,
  type Verdict,
} from "../../../ui/cards/line.ts";
import { captionOn, gaugeCue } from "../../../ui/effects/captions.ts";
import { type Cue, missileOf, type Spot } from "../../../ui/effects/cue.ts";
import { counted, crewName, joined, modifierViews, type Translate } from "../../../ui/i18n.ts";
import type { CrewRoll, GalleonEvents } from "../events.ts";
import { AMMUNITION, CARGO_FIRE, REPAIR_DC } from "../tables.ts";

function verdict(t: Translate, key: string, tone: Verdict["tone"]): Verdict {
  return { text: t(`Galleon.${key}`), tone };
}

function die(sides: number, face: number): Pick<Line, "dice"> {
  return { dice: [{ sides, face }] };
}

/** Anyone sees the dice fall, but only a ship's own know what is added to them. */
function rollLine({ t, knowsFigures }: Reader, shipId: string, text: string, roll: CrewRoll): Line {
  return {
    icon: "dice-d20",
    text: joined([text, roll.faces.length > 1 && t("Galleon.advantage")]),
    dice: roll.faces.map((face) => ({ sides: 20, face })),
    ...(knowsFigures(shipId) && { modifiers: modifierViews(t, roll.modifiers), total: roll.total }),
  };
}

function moduleLine(
  { t, knowsFigures }: Reader,
  { ship, module, img, before, after }: EventOf<"moduleChanged" | "moduleSet">,
): Line {
  const out = after.value === 0;
  const told = knowsFigures(ship.id)
    ? {
        text: t("Galleon.Card.module", { module, before, ...after }),
        bar: gaugeBar(before, after),
      }
    : { text: joined([module, !out && t(`Hull.${hullState(after)}`)]) };
  if (out) return { img, ...told, verdict: verdict(t, "out", "grave") };
  return { img, ...told, ...(before === 0 && { verdict: verdict(t, "Card.working", "good") }) };
}

/** Even the roll would tell that a hold has something in it that burns. */
function cargoLine({ t, gm, isInsider }: Reader, event: EventOf<"cargo">): Line | [] {
  const { ship, module, cargo, smuggled, face, fire } = event;
  if (!fire && !(smuggled ? gm : isInsider(ship.id))) return [];
  return {
    icon: "fire",
    text: t("Galleon.Card.cargo", { module, cargo: cargo || t("Galleon.cargo"), ...CARGO_FIRE }),
    ...die(20, face),
    verdict: fire ? verdict(t, "burning", "grave") : verdict(t, "Card.safe", "plain"),
  };
}

/** What the GM set, as far as the reader could tell it from the ship's plan. */
function moduleSetLines(reader: Reader, event: EventOf<"moduleSet">): Line[] {
  const { t, gm } = reader;
  const { ship, module, before, after, changed, smuggled } = event;
  const known = reader.knowsFigures(ship.id);
  const insider = reader.isInsider(ship.id);
  const knowsCargo = smuggled ? gm : insider;
  const shown = {
    burning: true,
    sheltered: true,
    masked: true,
    exploded: insider,
    flammable: knowsCargo,
    smuggled: gm,
  };
  const switches = (Object.keys(shown) as (keyof typeof shown)[]).filter(
    (key) => shown[key] && key in changed,
  );
  const { cargo, repaired, skill } = changed;
  const texts = [
    knowsCargo && cargo !== undefined && t(cargo ? "Ruling.cargo" : "Ruling.noCargo", { module, cargo }),
    ...switches.map((key) => t(changed[key] ? `Ruling.${key}.on` : `Ruling.${key}.off`, { module })),
    known && repaired !== undefined && t("Ruling.repaired", { module, count: repaired }),
    insider && skill && t("Ruling.skill", { module, skill: t(`Modifier.${skill}`) }),
  ];
  const differs = known
    ? before !== after.value
    : hullState({ ...after, value: before }) !== hullState(after);
  return [
    ...(differs ? [moduleLine(reader, event)] : []),
    ...texts.flatMap((text) => (text ? { icon: "pen", text } : [])),
  ];
}

function chaseLines(reader: Reader, event: EventOf<"chase">): Line[] {
  const { t } = reader;
  const { ship, target, drifting, rolls, winner, before, distance, end } = event;
  const text = joined([
    winner === null ? end === null && t("Galleon.Card.tied") : t("Galleon.Card.wins", { ship: winner }),
    t(distance === before ? "Galleon.distance" : "Galleon.Card.distance", { before, distance }),
  ]);
  return [
    ...drifting.map((name) => ({ icon: "life-ring", text: t("Galleon.Card.drifts", { ship: name }) })),
    ...rolls.map((roll, index) => {
      const { id, name } = index === 0 ? ship : target;
      return rollLine(reader, id, joined([name, roll.by.name]), roll);
    }),
    { icon: "ruler-horizontal", text, ...(end && { verdict: verdict(t, `End.${end}`, "grave") }) },
  ];
}

function spotOf({ ship, moduleId }: EventOf<"moduleChanged" | "ammunition" | "blaze">): Spot {
  return { ship: ship.id, part: moduleId };
}

function moduleEffect(reader: Reader, event: EventOf<"moduleChanged">): Cue[] {
  const on = spotOf(event);
  const out: Cue = { kind: "caption", on, tone: "grave", text: reader.t("Galleon.outShort") };
  return [gaugeCue(reader, on, event, event.mended === true), ...(event.after.value === 0 ? [out] : [])];
}

function adriftEffect({ t }: Reader, { ship, disabled }: EventOf<"adrift">): Cue[] {
  const caption = captionOn(ship, "grave", t(disabled ? "Galleon.disabled" : "Galleon.adrift"));
  return disabled ? [{ kind: "wreck", on: { ship: ship.id } }, caption] : [caption];
}

export const GALLEON_FORMATTERS: EventFormatters<GalleonEvents> = {
  partyInitiative: {
    under: "Card.initiative",
    lines: (_, { ship, by, face }) => ({ text: joined([ship.name, by]), ...die(20, face), total: face }),
  },
  rolledOff: {
    under: "Card.initiative",
    lines: ({ t }, { ship, face }) => ({
      text: joined([ship.name, t("Card.rollOff")]),
      ...die(20, face),
    }),
  },
  gunfire: {
    effect: (_, { ship, target, family, img, hit }) => [
      { kind: "attack", missile: missileOf(family, img), from: ship.id, to: target.id },
      { kind: "result", hit },
    ],
    open: ["weapon", "img", "family", "hit"],
    figures: ["defence"],
    isAttack: true,
    heading: ({ t }, { ship, target, weapon, img, called, distance }) => ({
      title: weapon,
      img,
      subtitle: joined([
        t("Card.at", { ship: ship.name, target: target.name }),
        distance !== null && t("Galleon.distance", { distance }),
        called !== null && t("Galleon.called", { module: called }),
      ]),
    }),
    verdict: ({ t }, { hit }) => ({
      text: t(hit ? "Card.hit" : "Card.miss"),
      tone: hit ? "good" : "plain",
    }),
    lines(reader, { ship, target, roll, defence }) {
      const attack = reader.t(reader.knowsFigures(target.id) ? "Galleon.Card.attack" : "Card.attack", {
        defence,
      });
      return rollLine(reader, ship.id, joined([attack, roll.by.name]), roll);
    },
  },
  mishap: {
    heading: ({ t }, { ship, name }) => ({ title: name || t("Form.unnamedHarm"), subtitle: ship.name }),
  },
  moduleDrawn: {
    lines: ({ t }, { among, face }) => ({
      icon: "bullseye",
      text:
        face === null
          ? t("Galleon.Card.nothingExposed")
          : t("Galleon.Card.drawn", { module: among[face - 1] ?? "" }),
      ...(among.length > 1 && {
        ...die(among.length, face ?? 0),
        note: joined(among.map((name, index) => `${index + 1}\u00a0${name}`)),
      }),
    }),
  },
  moduleChanged: {
    effect: moduleEffect,
    open: ["module", "moduleId"],
    figures: ["before", "after"],
    lines: moduleLine,
  },
  ammunition: {
    effect: (_, event) =>
      event.blast === null ? [] : { kind: "blast", on: spotOf(event), energy: "fire", area: true },
    lines: ({ t }, { module, face, blast }) => [
      {
        icon: "bomb",
        text: t("Galleon.Card.ammunition", { module, ...AMMUNITION }),
        ...die(20, face),
        verdict: blast === null ? verdict(t, "Card.safe", "plain") : verdict(t, "Card.explodes", "grave"),
      },
      ...(blast === null
        ? []
        : [{ icon: "explosion", text: t("Galleon.Card.spread"), ...die(AMMUNITION.sides, blast) }]),
    ],
  },
  cargo: { lines: cargoLine },
  blaze: {
    effect: (_, event) => ({ kind: "blast", on: spotOf(event), energy: "fire" }),
    open: ["module", "moduleId"],
    heading: ({ t }, { ship, module }) => ({
      title: t("Galleon.Card.blaze", { module }),
      subtitle: ship.name,
    }),
    lines: ({ t }, { face }) => ({
      icon: "fire",
      text: t("Galleon.Card.spread"),
      ...die(CARGO_FIRE.sides, face),
    }),
  },
  adrift: {
    effect: adriftEffect,
    open: ["disabled"],
    lines: ({ t }, { ship, disabled }) => ({
      icon: "life-ring",
      text: ship.name,
      verdict: { ...verdict(t, disabled ? "disabled" : "adrift", "grave"), of: ship.name },
    }),
  },
  damageControl: {
    heading: ({ t }, { ship, task, module, roll }) => ({
      title: t(`Galleon.Action.${task}`, { module }),
      subtitle: joined([ship.name, crewName(t, roll.by)]),
    }),
    verdict: ({ t }, { task, passed }) =>
      passed ? verdict(t, `Card.${task}`, "good") : verdict(t, "Card.failed", "plain"),
    lines: (reader, { ship, roll, left }) => ({
      ...rollLine(reader, ship.id, reader.t("Galleon.Card.check", { dc: REPAIR_DC }), roll),
      note:
        left !== null && reader.knowsFigures(ship.id) ? reader.t("Galleon.repairLeft", { count: left }) : "",
    }),
  },
  refitted: {
    heading: ({ t }, { ship }) => ({ title: t("Galleon.refit"), subtitle: ship.name }),
  },
  lineCaught: {
    effect: ({ t }, { target }) => captionOn(target, "grave", t("Condition.grappled.name")),
    lines: ({ t }, { target }) => ({
      icon: "link",
      text: t("Galleon.Card.lineCaught", { ship: target.name }),
    }),
  },
  lineCut: {
    heading: ({ t }, { ship, target, by }) => ({
      title: t("Galleon.Action.cut", { ship: target.name }),
      subtitle: joined([ship.name, crewName(t, by)]),
    }),
    verdict: ({ t }) => ({ text: t("Card.free"), tone: "good" }),
  },
  chase: {
    heading: ({ t }, { ship, target, fleeing }) => ({
      title: t("Galleon.chase"),
      subtitle: joined(
        [ship.name, target.name].map((name) =>
          fleeing.includes(name) ? t("Galleon.Card.flees", { ship: name }) : name,
        ),
      ),
    }),
    lines: chaseLines,
  },
  moduleSet: {
    shownTo: (reader, event) => moduleSetLines(reader, event).length > 0,
    heading: ({ t }, { ship }) => ({ title: t("Ruling.title"), subtitle: ship.name }),
    lines: moduleSetLines,
  },
  distanceSet: { under: "Ruling.title", lines: sentence("ruler-horizontal", "Ruling.distance") },
  forfeited: {
    routine: true,
    lines: ({ t, gm }, { ship, count }) =>
      gm ? { icon: "ban", text: counted(t, "Galleon.Card.forfeited", count, { ship: ship.name }) } : [],
  },
};
