// Beside the six invariants: every value stays in its range, and all that happens can be put into words.
import * as v from "valibot";
import { PersonSchema } from "../../src/engine/state/person.ts";
import { CARDS } from "../../src/rulesets/index.ts";
import { compartments } from "../../src/rulesets/galleon/modules.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { cardText } from "../../src/ui/cards/text.ts";
import { waypointsOf } from "../../src/ui/effects/looks.ts";
import { timelineOf } from "../../src/ui/effects/timeline.ts";
import { explain } from "../../src/ui/i18n.ts";
import { t } from "../rulesets/galleon/fleet.ts";
import { screenFor } from "../ui/secrets/readers.ts";
import { GalleonSchema, ShipSchema } from "../support/engine.ts";
import { player } from "../support/fleet.ts";
import { PARTY } from "./opening.ts";
import { vesselsIn } from "./world.ts";
import { eventsOf, isMalformed, type Step } from "./checks.ts";

/** The most points that a module may have had repaired. Only the GM's override takes it past a third. */
function mostRepaired({ action, before, entry }: Step, ship, { id, max }) {
  const had = before.galleons[ship.id]?.states[id]?.repaired ?? 0;
  const repairs = (ship.slot?.declaration.actions ?? []).filter(
    ({ action: { kind, module }, status }) => kind === "repair" && module === id && status === "done",
  );
  // An undo brings back a figure that was checked in its time.
  return entry?.undoes.length ? Infinity : Math.max(max / 3, had + (action.override ? repairs.length : 0));
}

function* galleonFaults(step: Step, ship, galleons) {
  for (const part of compartments(ship))
    if (part.state.damage > part.max || part.state.repaired > mostRepaired(step, ship, part))
      yield "a module is out of range";
  const once = (ship.slot?.declaration.actions ?? []).flatMap(({ action: { kind, by, weapon } }) =>
    [by, weapon, kind === "steer" && kind].filter(Boolean),
  );
  if (new Set(once).size < once.length) yield "a person or a post acts twice";
  for (const { other } of ship.slot?.tracks ?? [])
    if (galleons[other]?.slot?.tracks.some((track) => track.other === ship.id)) yield "a chase is kept twice";
}

function* shipFaults({ hull, posts }) {
  if (hull.value > hull.max) yield "the hull is above its most";
  for (const [id, { hands, fallen, novices, wounds }] of Object.entries(posts))
    if (Math.max(fallen, novices, wounds.length) > hands)
      yield `${id} has more hurt or green hands than hands`;
}

/** The course that a self-flown ship is shown along must begin where the ship was. */
function* courseFaults({ action, entry, opened, world }: Step) {
  const events = (entry?.report ?? entry?.routine)?.events ?? [];
  const isShifted = events.some(({ type }) => ["recentred", "gap", "pursuit", "chaseBegins"].includes(type));
  if (action.type !== "autopilot" || isShifted || entry?.failure) return;
  const placeOf = ({ q, r, heading }) => ({
    x: (q * Math.sqrt(3)) / 2,
    y: r + q / 2,
    angle: ((heading + 1.5) * Math.PI) / 3,
  });
  for (const { on, course } of timelineOf(t, CARDS.cues(allSeeing(t), events)).clips) {
    const [from, to] = [opened.ships[on.ship]?.position, world.vessels[on.ship]?.position];
    if (!course || !from || !to) continue;
    const [[start], was] = [waypointsOf(course, placeOf(to), 1), placeOf(from)];
    if (Math.hypot(start.x - was.x, start.y - was.y, 1 - Math.cos(start.angle - was.angle)) > 0.01)
      yield `the course of ${on.ship} begins where it was not`;
  }
}

/** What is stored is valid, and can be put into words. A missing language key throws. */
export function* sound(step: Step) {
  yield* courseFaults(step);
  const { world, before, answer } = step;
  for (const vessel of Object.values(world.vessels)) {
    if (vessel === vesselsIn(before)[vessel.id]) continue;
    const { issues = [] } = v.safeParse(vessel.modules ? GalleonSchema : ShipSchema, vessel);
    yield* issues.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);
    yield* vessel.modules ? galleonFaults(step, vessel, world.vessels) : shipFaults(vessel);
  }
  for (const [id, person] of Object.entries(world.battle.people))
    if (person !== before.people[id] && !v.is(PersonSchema, person)) yield `${id} is not a valid person`;
  if (isMalformed(step)) return;
  const words = answer ? [explain(t, answer)] : cardText(CARDS.sections(allSeeing(t), eventsOf(step)));
  // A panel is slow to work out, so it is looked at now and then.
  if (step.seed % 16 === 0 && world.vessels.wasp) {
    const screen = JSON.stringify(screenFor(player(...PARTY), world.battle, "wasp"));
    if (/undefined|NaN/.test(screen)) yield "the party's panel spells out a missing value";
  }
  yield* words.filter((line) => /undefined|NaN|[{}]/.test(line));
}
