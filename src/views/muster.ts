import { emptyPost, isInShock, partyIds } from "../battle/crew/posts.ts";
import { complement } from "../battle/crew/seating.ts";
import { shipRules } from "../battle/rulesets.ts";
import type { RulesetId } from "../battle/state/kinds.ts";
import type { Person } from "../battle/state/person.ts";
import type { Post, Ship } from "../battle/state/ship.ts";
import { hasFeat } from "../rules/feats.ts";
import { joined, postName, type Say } from "./words.ts";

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

function seated(say: Say, ship: Ship, postId: string, person: Person, place: number, feats: boolean): Seated {
  const { id, name, img, hitPoints, fallen } = person;
  const family = ship.weapons[postId]?.family;
  const detail = joined([
    say("Sheet.hitPoints", hitPoints),
    hitPoints.value <= 0 && say("Card.down"),
    isInShock(ship, id) && say("Condition.shock.name"),
    fallen && say("Muster.fallen"),
    family && place === 0 && say("Muster.leads"),
    feats && family && !hasFeat(person, "proficiency", family) && say("Muster.untrained"),
  ]);
  return { id, name, img, detail, canLead: place > 0 && postId !== "deck" };
}

/** Who holds each post. Someone who has been deleted leaves their place empty. */
export function musterOf(say: Say, ship: Ship, people: readonly Person[], ruleset: RulesetId): PostView[] {
  const { feats } = shipRules(ruleset);
  return ["helm", "relief", "lookout", ...Object.keys(ship.weapons), "deck", ...partyIds(ship)].map((id) => {
    const { named, hands, novices, fallen, wounds, tiedDown } = ship.posts[id] ?? emptyPost();
    const aboard = named.flatMap((personId) => people.find((person) => person.id === personId) ?? []);
    const present =
      hands + aboard.filter((one) => one.hitPoints.value > 0 && !isInShock(ship, one.id)).length;
    const needed = complement(ship, id, ruleset);
    const weapon = ship.weapons[id]?.name ?? null;
    return {
      id,
      name: postName(say, { post: id, weapon }),
      isDeck: id === "deck",
      hasNovices: feats && weapon !== null,
      strength: needed === null ? String(present) : `${present}/${needed}`,
      short: present < (needed ?? 0),
      note: joined([
        wounds.length > 0 && say("Muster.hurt", { count: wounds.length }),
        fallen > 0 && say("Muster.down", { count: fallen }),
      ]),
      hurt: wounds.length > 0,
      named: aboard.map((person, place) => seated(say, ship, id, person, place, feats)),
      hands,
      novices,
      tiedDown,
    };
  });
}
