import type { EventOf } from "../../battle/events.ts";
import type { CrewRoll, GalleonEvents } from "../../battle/galleon/events.ts";
import { AMMUNITION, CARGO_FIRE, REPAIR_DC } from "../../rules/galleon/modules.ts";
import { hullState } from "../../rules/ships.ts";
import type { Line, Reader, Tellers, Verdict } from "../card/line.ts";
import { counted, crewName, joined, modifierViews, type Say } from "../words.ts";

function verdict(say: Say, key: string, tone: Verdict["tone"]): Verdict {
  return { text: say(`Galleon.${key}`), tone };
}

function die(sides: number, face: number): Pick<Line, "dice"> {
  return { dice: [{ sides, face }] };
}

/** Anyone sees the dice fall, but only a ship's own know what is added to them. */
function rollLine({ say, knowsFigures }: Reader, shipId: string, text: string, roll: CrewRoll): Line {
  return {
    icon: "dice-d20",
    text: joined([text, roll.faces.length > 1 && say("Galleon.advantage")]),
    dice: roll.faces.map((face) => ({ sides: 20, face })),
    ...(knowsFigures(shipId) && { modifiers: modifierViews(say, roll.modifiers), total: roll.total }),
  };
}

function moduleLine(
  { say, knowsFigures }: Reader,
  { ship, module, img, before, after }: EventOf<"moduleChanged" | "moduleSet">,
): Line {
  const percent = (points: number): number => Math.max(0, Math.round((100 * points) / after.max));
  const out = after.value === 0;
  const told = knowsFigures(ship.id)
    ? {
        text: say("Galleon.Card.module", { module, before, ...after }),
        bar: { left: percent(after.value), lost: percent(before - after.value) },
      }
    : { text: joined([module, !out && say(`Hull.${hullState(after)}`)]) };
  if (out) return { img, ...told, verdict: verdict(say, "out", "grave") };
  return { img, ...told, ...(before === 0 && { verdict: verdict(say, "Card.working", "good") }) };
}

/** Even the roll would tell that a hold has something in it that burns. */
function cargoLine({ say, gm, isInsider }: Reader, event: EventOf<"cargo">): Line | [] {
  const { ship, module, cargo, smuggled, face, fire } = event;
  if (!fire && !(smuggled ? gm : isInsider(ship.id))) return [];
  return {
    icon: "fire",
    text: say("Galleon.Card.cargo", { module, cargo: cargo || say("Galleon.cargo"), ...CARGO_FIRE }),
    ...die(20, face),
    verdict: fire ? verdict(say, "burning", "grave") : verdict(say, "Card.safe", "plain"),
  };
}

/** What the GM set, as far as the reader could tell it from the ship's plan. */
function moduleSetLines(reader: Reader, event: EventOf<"moduleSet">): Line[] {
  const { say, gm } = reader;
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
    knowsCargo && cargo !== undefined && say(cargo ? "Ruling.cargo" : "Ruling.noCargo", { module, cargo }),
    ...switches.map((key) => say(changed[key] ? `Ruling.${key}.on` : `Ruling.${key}.off`, { module })),
    known && repaired !== undefined && say("Ruling.repaired", { module, count: repaired }),
    insider && skill && say("Ruling.skill", { module, skill: say(`Modifier.${skill}`) }),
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
  const { say } = reader;
  const { ship, target, drifting, rolls, winner, before, distance, end } = event;
  const text = joined([
    winner === null ? end === null && say("Galleon.Card.tied") : say("Galleon.Card.wins", { ship: winner }),
    say(distance === before ? "Galleon.distance" : "Galleon.Card.distance", { before, distance }),
  ]);
  return [
    ...drifting.map((name) => ({ icon: "life-ring", text: say("Galleon.Card.drifts", { ship: name }) })),
    ...rolls.map((roll, index) => {
      const { id, name } = index === 0 ? ship : target;
      return rollLine(reader, id, joined([name, roll.by.name]), roll);
    }),
    { icon: "ruler-horizontal", text, ...(end && { verdict: verdict(say, `End.${end}`, "grave") }) },
  ];
}

export const GALLEON_TELLERS: Tellers<GalleonEvents> = {
  partyInitiative: {
    under: "Card.initiative",
    lines: (_, { ship, by, face }) => ({ text: joined([ship.name, by]), ...die(20, face), total: face }),
  },
  rolledOff: {
    under: "Card.initiative",
    lines: ({ say }, { ship, face }) => ({
      text: joined([ship.name, say("Card.rollOff")]),
      ...die(20, face),
    }),
  },
  gunfire: {
    heading: ({ say }, { ship, target, weapon, img, called, distance }) => ({
      title: weapon,
      img,
      subtitle: joined([
        say("Card.at", { ship: ship.name, target: target.name }),
        distance !== null && say("Galleon.distance", { distance }),
        called !== null && say("Galleon.called", { module: called }),
      ]),
    }),
    verdict: ({ say }, { hit }) => ({
      text: say(hit ? "Card.hit" : "Card.miss"),
      tone: hit ? "good" : "plain",
    }),
    lines(reader, { ship, target, roll, defence }) {
      const attack = reader.say(reader.knowsFigures(target.id) ? "Galleon.Card.attack" : "Card.attack", {
        defence,
      });
      return rollLine(reader, ship.id, joined([attack, roll.by.name]), roll);
    },
  },
  mishap: {
    heading: ({ say }, { ship, name }) => ({ title: name || say("Form.unnamedHarm"), subtitle: ship.name }),
  },
  moduleDrawn: {
    lines: ({ say }, { among, face }) => ({
      icon: "bullseye",
      text:
        face === null
          ? say("Galleon.Card.nothingExposed")
          : say("Galleon.Card.drawn", { module: among[face - 1] ?? "" }),
      ...(among.length > 1 && {
        ...die(among.length, face ?? 0),
        note: joined(among.map((name, index) => `${index + 1}\u00a0${name}`)),
      }),
    }),
  },
  moduleChanged: { lines: moduleLine },
  ammunition: {
    lines: ({ say }, { module, face, blast }) => [
      {
        icon: "bomb",
        text: say("Galleon.Card.ammunition", { module, ...AMMUNITION }),
        ...die(20, face),
        verdict: blast === null ? verdict(say, "Card.safe", "plain") : verdict(say, "Card.explodes", "grave"),
      },
      ...(blast === null
        ? []
        : [{ icon: "explosion", text: say("Galleon.Card.spread"), ...die(AMMUNITION.sides, blast) }]),
    ],
  },
  cargo: { lines: cargoLine },
  blaze: {
    heading: ({ say }, { ship, module }) => ({
      title: say("Galleon.Card.blaze", { module }),
      subtitle: ship.name,
    }),
    lines: ({ say }, { face }) => ({
      icon: "fire",
      text: say("Galleon.Card.spread"),
      ...die(CARGO_FIRE.sides, face),
    }),
  },
  adrift: {
    lines: ({ say }, { ship, disabled }) => ({
      icon: "life-ring",
      text: ship.name,
      verdict: verdict(say, disabled ? "disabled" : "adrift", "grave"),
    }),
  },
  damageControl: {
    heading: ({ say }, { ship, task, module, roll }) => ({
      title: say(`Galleon.Action.${task}`, { module }),
      subtitle: joined([ship.name, crewName(say, roll.by)]),
    }),
    verdict: ({ say }, { task, passed }) =>
      passed ? verdict(say, `Card.${task}`, "good") : verdict(say, "Card.failed", "plain"),
    lines: (reader, { ship, roll, left }) => ({
      ...rollLine(reader, ship.id, reader.say("Galleon.Card.check", { dc: REPAIR_DC }), roll),
      note:
        left !== null && reader.knowsFigures(ship.id)
          ? reader.say("Galleon.repairLeft", { count: left })
          : "",
    }),
  },
  refitted: {
    heading: ({ say }, { ship }) => ({ title: say("Galleon.refit"), subtitle: ship.name }),
  },
  lineCaught: {
    lines: ({ say }, { target }) => ({
      icon: "link",
      text: say("Galleon.Card.lineCaught", { ship: target.name }),
    }),
  },
  lineCut: {
    heading: ({ say }, { ship, target, by }) => ({
      title: say("Galleon.Action.cut", { ship: target.name }),
      subtitle: joined([ship.name, crewName(say, by)]),
    }),
    verdict: ({ say }) => ({ text: say("Card.free"), tone: "good" }),
  },
  chase: {
    heading: ({ say }, { ship, target, fleeing }) => ({
      title: say("Galleon.chase"),
      subtitle: joined(
        [ship.name, target.name].map((name) =>
          fleeing.includes(name) ? say("Galleon.Card.flees", { ship: name }) : name,
        ),
      ),
    }),
    lines: chaseLines,
  },
  moduleSet: {
    shownTo: (reader, event) => moduleSetLines(reader, event).length > 0,
    heading: ({ say }, { ship }) => ({ title: say("Ruling.title"), subtitle: ship.name }),
    lines: moduleSetLines,
  },
  distanceSet: {
    under: "Ruling.title",
    lines: ({ say }, { ship, target, before, distance }) => ({
      icon: "ruler-horizontal",
      text: say("Ruling.distance", { ship: ship.name, target: target.name, before, distance }),
    }),
  },
  forfeited: {
    routine: true,
    lines: ({ say, gm }, { ship, count }) =>
      gm ? { icon: "ban", text: counted(say, "Galleon.Card.forfeited", count, { ship: ship.name }) } : [],
  },
};
