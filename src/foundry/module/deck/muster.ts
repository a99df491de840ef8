// Makes the tokens and the Combatants of everyone aboard the ships of a deck fight.
import { groupBy, sumBy } from "es-toolkit";
import type { CommandOf } from "../../../engine/command.ts";
import { commandsVessel } from "../../../engine/context.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { areEnemies, namedCrewOf, sideOf } from "../../../engine/state/vessel.ts";
import type { DocumentChange } from "../../../referee/documents.ts";
import { visitorsOf } from "../../../rulesets/3e/boarding/maps.ts";
import { allHands, areMarines, divideHands, mainPost } from "../../../rulesets/3e/boarding/squads.ts";
import { postHeldBy } from "../../../rulesets/3e/crew/posts.ts";
import type { ShipContext } from "../../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import type { Stander } from "../../../rulesets/3e/views/deck/layout.ts";
import { onLevel } from "../../compat.ts";
import { t } from "../../i18n.ts";
import { actorAt, type CrewActor, isCrew } from "../../store/actors.ts";
import { addressOf, creation, newUuid } from "../../store/documents.ts";
import { viewerFor } from "../../store/read.ts";
import { presentForm } from "../crew/forms.ts";
import { chosenNpc, dataOf, ownFigures, type Role } from "./crews.ts";
import { initiativeOf } from "./initiative.ts";
import type { Ground } from "./ground.ts";
import { copyId } from "./record.ts";

type Deck = CommandOf<"beginMapFight">["decks"][number];

/** Both sides' people may have the same pictures, so the enemy's are reddened, and face the other way. */
function hostileLook({ texture }: TokenDocument.Implementation): object {
  return { texture: { tint: "#ffa090", scaleX: -texture.scaleX } };
}

/** The copy that nameless tokens rest on, and the Actor that they take their looks from. */
interface Copy {
  actor: Actor.Implementation;
  /** The NPC itself, if there is one. Foundry finds wildcard pictures only for an Actor that is already stored. */
  model: Actor.Implementation;
}

/** Shares the tokens of each side among its ships, by how many hands they have. Each has at least one. */
function tokensByShip(ships: Ship[], most: number): Map<Ship, number> {
  const counts = new Map(ships.map((ship) => [ship, Math.min(1, allHands(ship))]));
  for (const side of Object.values(groupBy(ships, sideOf))) {
    const load = (ship: Ship): number => allHands(ship) / (counts.get(ship) || Infinity);
    for (let given = sumBy(side, (ship) => counts.get(ship) ?? 0); given < most; given++) {
      const [next] = side.toSorted((a, b) => load(b) - load(a));
      if (next && load(next) > 1) counts.set(next, (counts.get(next) ?? 0) + 1);
    }
  }
  return counts;
}

export class Muster {
  readonly actors: DocumentChange[] = [];
  readonly tokens: DocumentChange[] = [];
  readonly combatants: ({ _id: string } & Record<string, unknown>)[] = [];
  /** The first row of each Actor. */
  readonly #firsts = new Map<Actor.Implementation, { _id: string; initiative: number }>();
  readonly #context: ShipContext;
  readonly #fightId: string;
  readonly #ground: Ground;

  constructor(context: ShipContext, fightId: string, ground: Ground) {
    [this.#context, this.#fightId, this.#ground] = [context, fightId, ground];
  }

  /** Places the named people of all the ships first, so that they get the squares at their posts. */
  async call(ships: Ship[], most: number): Promise<Deck[] | Refusal> {
    const decks = ships.map((ship) => ({
      ship,
      squads: [] as string[],
      doubles: [] as { who: string; of: string }[],
    }));
    for (const { ship, doubles } of decks)
      for (const person of namedCrewOf(ship).map(actorAt).filter(isCrew)) {
        const who = await this.#callNamed(ship, person);
        if (who) doubles.push({ who, of: person.uuid });
      }
    for (const { home, who } of visitorsOf(this.#context.battle, this.#ground.ships)) {
      const person = actorAt(who);
      if (isCrew(person) && !person.isToken) await this.#callNamed(home, person);
    }
    const sides = new Set(ships.map(sideOf)).size;
    const room = Math.floor((this.#ground.room - this.tokens.length) / sides);
    const counts = tokensByShip(ships, Math.min(most, room));
    for (const deck of decks) {
      const squads = await this.#callHands(deck.ship, counts.get(deck.ship) ?? 0);
      if (isRefusal(squads)) return squads;
      deck.squads = squads;
    }
    return decks.map((deck) => ({ ...deck, ship: deck.ship.id }));
  }

  /** The players' side is friendly, and its enemies hostile. With no players, a friendly ship or else the first stands for them. */
  #isHostile(ship: Ship): boolean {
    const played = Object.values(this.#context.battle.ships).filter((one) => one.played);
    const { ships } = this.#ground;
    const friends =
      played.length > 0 ? played : [ships.find(({ side }) => side === "friendly") ?? ships[0] ?? ship];
    return friends.every((friend) => areEnemies(ship, friend));
  }

  /** Marines and boarders stand where the planks land, and everyone else at their post. */
  #standing(ship: Ship, post: string): Stander {
    const aboard = ship.posts[post]?.aboard;
    if (aboard) return { ship: aboard, post: "rail", toward: ship.id };
    const enemy = this.#ground.ships.find((other) => areEnemies(ship, other));
    return post === "deck" && enemy
      ? { ship: ship.id, post: "rail", toward: enemy.id }
      : { ship: ship.id, post };
  }

  /** The tokens of one copy share a roll. Foundry breaks a tie by id, so theirs are numbered to keep them together. */
  async #enter(actor: Actor.Implementation, tokenUuid: string): Promise<void> {
    const first = this.#firsts.get(actor) ?? {
      _id: foundry.utils.randomID(),
      initiative: await initiativeOf(actor),
    };
    this.#firsts.set(actor, first);
    this.combatants.push({
      _id: copyId(first._id, this.combatants.length),
      actorId: actor.id,
      tokenId: addressOf(tokenUuid).id,
      sceneId: this.#ground.scene.id,
      hidden: this.#ground.scene.tokens.get(addressOf(tokenUuid).id)?.hidden ?? false,
      initiative: first.initiative,
    });
  }

  /** Gives the UUID of the new token's own Actor. */
  async #place(
    actor: Actor.Implementation,
    token: TokenDocument.Implementation,
    ship: Ship,
    post: string,
    more: object,
  ): Promise<string> {
    const { scene } = this.#ground;
    const source = token.toObject();
    const place = this.#ground.place({ ...this.#standing(ship, post), size: source.width }, ship);
    const uuid = newUuid("Token", scene.uuid);
    const disposition = CONST.TOKEN_DISPOSITIONS[this.#isHostile(ship) ? "HOSTILE" : "FRIENDLY"];
    const own = {
      ...place,
      ...onLevel(scene),
      actorId: actor.id,
      hidden: false,
      disposition,
      ...(this.#isHostile(ship) && hostileLook(token)),
      ...more,
    };
    this.tokens.push(creation(uuid, foundry.utils.mergeObject(source, own)));
    await this.#enter(actor, uuid);
    return `${uuid}.Actor.${actor.id}`;
  }

  /** An unlinked token cannot leave its own scene, so a copy of it fights in its place. Gives the UUID of that copy. */
  async #callNamed(ship: Ship, person: CrewActor): Promise<string | null> {
    if (this.#context.battle.people[person.uuid]?.incapacity === "dead") return null;
    const [form, { scene }] = [presentForm(person), this.#ground];
    const present =
      form.token ?? scene.tokens.find(({ actorId, actorLink }) => actorLink && actorId === form.id);
    if (present && game.combats.get(this.#fightId)?.combatants.some(({ tokenId }) => tokenId === present.id))
      return null;
    if (present?.parent === scene) return this.#enter(form, present.uuid).then(() => null);
    const token = form.token ?? (await form.getTokenDocument({}, { parent: scene }));
    const copy = await this.#place(form, token, ship, postHeldBy(ship, person.uuid) ?? "deck", {
      actorLink: !form.isToken,
    });
    return form.isToken ? copy : null;
  }

  /** A copy belongs to the players who command its ship, and to nobody else. */
  async #copyFor(ship: Ship, role: Role): Promise<Copy | Refusal> {
    const npc = await chosenNpc(ship, role);
    if (isRefusal(npc)) return npc;
    const pattern = npc ? dataOf(npc) : ownFigures(ship, role, this.#isHostile(ship));
    const owners = game.users.filter(
      (user) => !user.isGM && commandsVessel({ ...this.#context, viewer: viewerFor(user) }, ship),
    );
    const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: NONE, ...Object.fromEntries(owners.map(({ id }) => [id, OWNER])) };
    let number = this.actors.length;
    const isTaken = (id: string): boolean =>
      game.actors.has(id) || this.actors.some(({ uuid }) => uuid.endsWith(id));
    while (isTaken(copyId(this.#fightId, number))) number++;
    const name = t(`Boarding.copy.${role}`, { ship: ship.name });
    const source = { ...pattern, _id: copyId(this.#fightId, number), name, folder: null, ownership };
    const copy = new Actor.implementation(source as never);
    copy.updateSource({ prototypeToken: { name, actorLink: false } });
    this.actors.push(creation(`Actor.${source._id}`, copy.toObject()));
    return { actor: copy, model: npc ?? copy };
  }

  async #callHands(ship: Ship, count: number): Promise<string[] | Refusal> {
    const copies: Partial<Record<Role, Copy>> = {};
    const numbers = { marines: 0, hands: 0 };
    const squads: string[] = [];
    for (const squad of divideHands(ship, count)) {
      const post = mainPost(squad);
      const role = areMarines(squad) ? "marines" : "hands";
      const copy = copies[role] ?? (await this.#copyFor(ship, role));
      if (isRefusal(copy)) return copy;
      copies[role] = copy;
      const name = t(`Boarding.token.${role}`, { ship: ship.name, number: ++numbers[role] });
      const { OWNER, HOVER } = CONST.TOKEN_DISPLAY_MODES;
      const token = await copy.model.getTokenDocument({ actorLink: false }, { parent: this.#ground.scene });
      const look = {
        displayBars: OWNER,
        displayName: HOVER,
      };
      squads.push(await this.#place(copy.actor, token, ship, post, { name, ...look }));
    }
    return squads;
  }
}
