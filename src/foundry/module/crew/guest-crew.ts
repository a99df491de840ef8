// Reads a host's character as one of a crew, and writes wounds back to its own sheet.
import { refusal } from "../../../engine/refusal.ts";
import type { Person } from "../../../engine/state/person.ts";
import { OWN_CREW } from "../../crew/own-crew.ts";
import { type CrewAdapter, host } from "../../host.ts";
import { warn } from "../../i18n.ts";
import { actorAt, type CrewActor, crewOf, type VesselActor } from "../../store/actors.ts";
import { FIGURE_PATHS, HIT_POINTS, numberAt, readAt, type Reading, readOrZero } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { guestData, guestFigures } from "./figures.ts";

const reported = new Set<string>();

/** Each path is reported once for each character, to those who can type a value for it. */
function unreported(actor: Actor.Implementation, paths: string[]): string[] {
  const keyOf = (path: string): string => `${actor.uuid} ${path}`;
  const fresh = actor.isOwner ? [...new Set(paths)].filter((path) => !reported.has(keyOf(path))) : [];
  for (const path of fresh) reported.add(keyOf(path));
  return fresh;
}

function reportMissing(actor: Actor.Implementation, paths: string[], temporary: Reading): void {
  const [{ name }, fresh] = [actor, unreported(actor, paths)];
  if (fresh.length > 0) warn(refusal("missingPaths", { name, paths: fresh.join(", ") }));
  for (const path of unreported(actor, temporary.value === null ? [temporary.path] : []))
    warn(refusal("missingTemporary", { name, path }));
}

export function isGuest(actor: unknown): actor is CrewActor {
  return actor instanceof Actor && hostAdapter().personTypes.includes(actor.type);
}

export function guestsAboard(vessel: VesselActor): CrewActor[] {
  return crewOf(vessel).map(actorAt).filter(isGuest);
}

function readGuest(actor: Actor.Implementation): Person {
  const data = guestData(actor);
  const { feats, attacks, tiedDown, fallen, wounds } = data;
  const figures = guestFigures(actor, data);
  const current = readAt(HIT_POINTS.value)(actor);
  const temporary = readOrZero(HIT_POINTS.temporary)(actor);
  const missing = figures.filter(({ origin }) => origin === "missing").map(({ detail }) => detail);
  reportMissing(
    actor,
    current.value === null && !data.chosen.hitPoints ? [...missing, current.path] : missing,
    temporary,
  );

  const read = foundry.utils.expandObject(
    Object.fromEntries(figures.map(({ key, value }) => [FIGURE_PATHS[key], value])),
  ) as Person;
  const { max } = read.hitPoints;
  return {
    ...read,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    hitPoints: { value: current.value ?? max - wounds, max },
    temporaryHitPoints: temporary.value ?? 0,
    stopsAtZero: hostAdapter().stopsAtZero,
    attacks: Object.fromEntries(attacks.map((attack, index) => [`attack${index}`, attack])),
    feats,
    tiedDown,
    fallen,
  };
}

function guestUpdate(actor: Actor.Implementation, person: Person, paths: readonly string[][]): object {
  const { hitPoints, temporaryHitPoints, fallen } = person;
  const [flag, isFound] = [`flags.${host.id}.person`, numberAt(actor, HIT_POINTS.value) !== null];
  const updates: Partial<Record<string, [string, unknown]>> = {
    hitPoints: isFound
      ? [`system.${HIT_POINTS.value}`, hitPoints.value]
      : [`${flag}.wounds`, hitPoints.max - hitPoints.value],
    temporaryHitPoints: [`system.${HIT_POINTS.temporary}`, temporaryHitPoints],
    fallen: [`${flag}.fallen`, fallen],
  };
  return Object.fromEntries(
    paths.map(([field = ""]) => updates[field]).filter((update) => update !== undefined),
  );
}

/** The host's characters, beside our own crew. */
export const GUEST_CREW: CrewAdapter = {
  isPerson: (actor) => OWN_CREW.isPerson(actor) || isGuest(actor),
  read: (actor) => (isGuest(actor) ? readGuest(actor) : OWN_CREW.read(actor)),
  updates: (actor, ...change) =>
    isGuest(actor) ? [[actor, guestUpdate(actor, ...change)]] : OWN_CREW.updates(actor, ...change),
};
