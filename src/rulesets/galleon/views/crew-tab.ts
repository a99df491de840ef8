import { byId } from "../../../engine/state/battle.ts";
import { isUp, type Person } from "../../../engine/state/person.ts";
import { joined, signed, type Translate } from "../../../ui/i18n.ts";
import { galleonPosts, handsAboard, postHeld } from "../crew.ts";
import type { Galleon } from "../state.ts";
import { galleonPostName } from "./forms.ts";
import type { ViewerContext } from "./plan.ts";

interface PostView {
  id: string;
  name: string;
  note: string;
  named: { id: string; name: string; img: string; detail: string; canMove: boolean }[];
}

/** The bonuses that count at this post. */
function bonusesAt(t: Translate, post: string, { baseAttack, gunnery, skills }: Person): string[] {
  const { driving, strength, technology } = skills;
  const bonuses =
    post === "deck"
      ? { strength, technology }
      : post === "helm"
        ? { driving }
        : { attackBonus: baseAttack + gunnery };
  return Object.entries(bonuses).map(([label, value]) => `${signed(value)} ${t(`Modifier.${label}`)}`);
}

/** Who holds each post. Someone who has been deleted leaves their place to a hand. */
export function galleonCrewTab(
  { t, viewer }: ViewerContext,
  ship: Galleon,
  people: readonly Person[],
): PostView[] {
  const hands = handsAboard({ people: byId(people) }, ship);
  return galleonPosts(ship).map((post) => {
    const named = people.filter(({ id }) => postHeld(ship, id) === post);
    const vacancy = named.some(isUp) ? "" : t(hands > 0 ? "Galleon.handAtPost" : "Galleon.nobodyAtPost");
    return {
      id: post,
      name: galleonPostName(t, ship, post),
      note: post === "deck" ? t("Galleon.hands", { count: hands }) : vacancy,
      named: named.map((person) => ({
        id: person.id,
        name: person.name,
        img: person.img,
        detail: joined([...bonusesAt(t, post, person), !isUp(person) && t("Card.down")]),
        canMove: viewer.owns(ship.id) || viewer.owns(person.id),
      })),
    };
  });
}
