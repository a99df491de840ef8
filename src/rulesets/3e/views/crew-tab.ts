import type { Person } from "../../../engine/state/person.ts";
import { joined, postName, type Translate } from "../../../ui/i18n.ts";
import { emptyPost, isInShock, mountedWeapons, partyIds } from "../crew/posts.ts";
import { complement } from "../crew/seating.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Post, Ship } from "../state/ship.ts";

interface Seated {
  id: string;
  name: string;
  img: string;
  detail: string;
  canLead: boolean;
}

export interface PostView extends Pick<Post, "hands" | "novices" | "tiedDown"> {
  id: string;
  name: string;
  isDeck: boolean;
  hasNovices: boolean;
  strength: string;
  short: boolean;
  note: string;
  hurt: boolean;
  named: Seated[];
}

function seated(
  t: Translate,
  ship: Ship,
  postId: string,
  person: Person,
  place: number,
  rules: ShipRules,
): Seated {
  const { id, name, img, hitPoints, fallen } = person;
  const family = ship.weapons[postId]?.family;
  const detail = joined([
    t("Sheet.hitPoints", hitPoints),
    hitPoints.value <= 0 && t("Card.down"),
    isInShock(ship, id) && t("Condition.shock.name"),
    fallen && t("Muster.fallen"),
    family && place === 0 && t("Muster.leads"),
    family && rules.isTrained?.(person, family) === false && t("Muster.untrained"),
  ]);
  return { id, name, img, detail, canLead: place > 0 && postId !== "deck" };
}

/** Who holds each post. Someone who has been deleted leaves their place empty. */
export function crewTab(t: Translate, ship: Ship, people: readonly Person[], rules: ShipRules): PostView[] {
  return ["captain", "helm", "relief", "lookout", ...mountedWeapons(ship), "deck", ...partyIds(ship)].map(
    (id) => {
      const { named, hands, novices, fallen, wounds, tiedDown } = ship.posts[id] ?? emptyPost();
      const aboard = named.flatMap((personId) => people.find((person) => person.id === personId) ?? []);
      const present =
        hands + aboard.filter((one) => one.hitPoints.value > 0 && !isInShock(ship, one.id)).length;
      const needed = complement(ship, id, rules);
      const weapon = ship.weapons[id]?.name ?? null;
      return {
        id,
        name: postName(t, { post: id, weapon }),
        isDeck: id === "deck",
        hasNovices: !!rules.isTrained && weapon !== null,
        strength: needed === null ? String(present) : `${present}/${needed}`,
        short: present < (needed ?? 0),
        note: joined([
          wounds.length > 0 && t("Muster.hurt", { count: wounds.length }),
          fallen > 0 && t("Muster.down", { count: fallen }),
        ]),
        hurt: wounds.length > 0,
        named: aboard.map((person, place) => seated(t, ship, id, person, place, rules)),
        hands,
        novices,
        tiedDown,
      };
    },
  );
}
