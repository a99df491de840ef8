// Reads a host's character as one of a crew, and writes wounds back to its own sheet.
import { uniq } from "es-toolkit";
import { refusal } from "../../../engine/refusal.ts";
import type { Person } from "../../../engine/state/person.ts";
import { OWN_CREW } from "../../crew/own-crew.ts";
import { type ActorUpdate, type CrewAdapter, host } from "../../host.ts";
import { warn } from "../../i18n.ts";
import { worldOptions } from "../../settings.ts";
import { actorAt, type CrewActor, crewOf, type VesselActor } from "../../store/actors.ts";
import { readActions, spendingUpdate } from "../actions/read.ts";
import { dataAt, FIGURE_PATHS, HIT_POINTS, numberAt, type Reading } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { guestData, guestFigures } from "./figures.ts";
import { presentForm } from "./forms.ts";
import { healthOf, revivalUpdate } from "./health.ts";

const reported = new Set<string>();

/** Each path is reported once for each Actor and all its tokens, to those who can type a value for it. */
function unreported(actor: Actor.Implementation, paths: string[]): string[] {
  const keyOf = (path: string): string => `${actor.id} ${path}`;
  const fresh = actor.isOwner ? uniq(paths).filter((path) => !reported.has(keyOf(path))) : [];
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

/** Each in their present form, which is the Actor that has their figures and their token. */
export function guestsAboard(vessel: VesselActor): CrewActor[] {
  return crewOf(vessel).map(actorAt).filter(isGuest).map(presentForm);
}

function readGuest(person: Actor.Implementation, options = worldOptions()): Person {
  const [actor, data] = [presentForm(person), guestData(person)];
  const { feats, attacks, tiedDown, fallen, wounds } = data;
  const figures = guestFigures(person, data);
  const { current, temporary } = healthOf(actor);
  const { body } = hostAdapter();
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
    id: person.uuid,
    name: actor.token?.name || actor.name,
    img: actor.img ?? "",
    hitPoints: { value: current.value ?? max - wounds, max },
    temporaryHitPoints: temporary.value ?? 0,
    stopsAtZero: hostAdapter().stopsAtZero,
    ...readActions(actor, attacks, options),
    ...(body?.resistances(actor) ?? { resistances: {} }),
    incapacity: body?.incapacity(actor) ?? null,
    dying: body?.deathSaves?.isDying(actor) ?? false,
    scalesRanges: hostAdapter().scalesRanges ?? false,
    feats,
    tiedDown,
    fallen,
  };
}

/**
 * What goes with a change of hit points across 0, in a host that sets conditions on the way down only.
 * Those that the character already had are noted, so that undoing the wound clears just the others.
 */
function conditionsUpdate(actor: Actor.Implementation, hitPoints: number): object {
  const { downConditions = [] } = hostAdapter();
  const [wasDown, isDown] = [Number(numberAt(actor, HIT_POINTS.value)) < 0, hitPoints < 0];
  if (wasDown === isDown || downConditions.length === 0) return {};
  const held = downConditions.filter((path) => dataAt(actor, path) === true);
  const { heldBeforeDown } = guestData(actor);
  const cleared = isDown ? [] : held.filter((path) => !heldBeforeDown.includes(path));
  return {
    ...Object.fromEntries(cleared.map((path) => [`system.${path}`, false])),
    [`flags.${host.id}.person.heldBeforeDown`]: isDown ? held : [],
  };
}

/** Hit points go to the character's present form, and our flags to the original. */
function guestUpdates(
  actor: Actor.Implementation,
  person: Person,
  paths: readonly string[][],
): ActorUpdate[] {
  const { hitPoints, temporaryHitPoints, fallen } = person;
  const [form, flag] = [presentForm(actor), `flags.${host.id}.person`];
  const { value, max } = hitPoints;
  const health = healthOf(form);
  const revival: ActorUpdate = [form, revivalUpdate(form, person)];
  const byField: Partial<Record<string, ActorUpdate>> = {
    hitPoints:
      health.current.value === null
        ? [actor, { [`${flag}.wounds`]: max - value }]
        : [form, { ...health.update(value), ...conditionsUpdate(form, value) }],
    temporaryHitPoints: [form, { [health.temporary.path]: temporaryHitPoints }],
    incapacity: revival,
    dying: revival,
    // Those that were typed on the Figures tab. The host's own are written to their Items.
    attacks: [
      actor,
      {
        [`${flag}.attacks`]: guestData(actor).attacks.map((_, index) => ({
          ...person.attacks[`attack${index}`],
        })),
      },
    ],
    fallen: [actor, { [`${flag}.fallen`]: fallen }],
  };
  const updates = new Map<ActorUpdate[0], object>();
  for (const [target, update] of paths
    .map((path) => spendingUpdate(form, person, path) ?? byField[path[0] ?? ""])
    .filter((one) => one !== undefined))
    updates.set(target, { ...updates.get(target), ...update });
  return [...updates];
}

/** The host's characters, beside our own crew. */
export const GUEST_CREW: CrewAdapter = {
  isPerson: (actor) => OWN_CREW.isPerson(actor) || isGuest(actor),
  read: (actor, options) => (isGuest(actor) ? readGuest(actor, options) : OWN_CREW.read(actor)),
  updates: (actor, ...change) => (isGuest(actor) ? guestUpdates : OWN_CREW.updates)(actor, ...change),
};
