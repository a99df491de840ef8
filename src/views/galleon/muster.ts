import { galleonPosts, handsAboard, isUp, postHeld } from "../../battle/galleon/crew.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import type { Person } from "../../battle/state/person.ts";
import { joined, type Say, signed } from "../words.ts";
import { galleonPostName } from "./forms.ts";
import type { Onlooker } from "./plan.ts";

interface PostView {
  id: string;
  name: string;
  note: string;
  named: { id: string; name: string; img: string; detail: string; canMove: boolean }[];
}

/** The bonuses that count at this post. */
function bonusesAt(say: Say, post: string, { baseAttack, gunnery, skills }: Person): string[] {
  const { driving, strength, technology } = skills;
  const bonuses =
    post === "deck"
      ? { strength, technology }
      : post === "helm"
        ? { driving }
        : { attackBonus: baseAttack + gunnery };
  return Object.entries(bonuses).map(([label, value]) => `${signed(value)} ${say(`Modifier.${label}`)}`);
}

/** Who holds each post. Someone who has been deleted leaves their place to a hand. */
export function galleonMuster(
  { say, viewer }: Onlooker,
  ship: Galleon,
  people: readonly Person[],
): PostView[] {
  const hands = handsAboard(
    { people: Object.fromEntries(people.map((person) => [person.id, person])) },
    ship,
  );
  return galleonPosts(ship).map((post) => {
    const named = people.filter(({ id }) => postHeld(ship, id) === post);
    const vacancy = named.some(isUp) ? "" : say(hands > 0 ? "Galleon.handAtPost" : "Galleon.nobodyAtPost");
    return {
      id: post,
      name: galleonPostName(say, ship, post),
      note: post === "deck" ? say("Galleon.hands", { count: hands }) : vacancy,
      named: named.map((person) => ({
        id: person.id,
        name: person.name,
        img: person.img,
        detail: joined([...bonusesAt(say, post, person), !isUp(person) && say("Card.down")]),
        canMove: viewer.owns(ship.id) || viewer.owns(person.id),
      })),
    };
  });
}
