// A host may give a character who changes shape a second Actor, the form, for as long as the change lasts.
// Posts, cards and our flags stay with the original, and the form supplies the figures and takes the wounds.
import { valueAt } from "../../../engine/plain-data.ts";
import { hostAdapter } from "../hosts/index.ts";

/** An unlinked token changes shape in place, so it neither is a form nor has one. */
function earlierShapes(actor: Actor.Implementation): string[] {
  return (!actor.isToken && !actor.pack && hostAdapter().earlierShapes?.(actor)) || [];
}

function createdAt({ _source }: Actor.Implementation): number {
  return Number(valueAt(_source, ["_stats", "createdTime"])) || 0;
}

/** The Actor that holds a character's present figures: their latest form, or else themselves. */
export function presentForm<Person extends Actor.Implementation>(person: Person): Person {
  if (person.isToken || !hostAdapter().earlierShapes) return person;
  const forms = game.actors.filter((one) => earlierShapes(one).includes(person.id ?? ""));
  return (forms.sort((a, b) => createdAt(a) - createdAt(b)).at(-1) as Person | undefined) ?? person;
}

/** The character whose form this is. Any other Actor is its own original. */
export function originalOf<Person extends Actor.Implementation>(actor: Person): Person {
  return (game.actors.get(earlierShapes(actor)[0] ?? "") as Person | undefined) ?? actor;
}
