import { valueAt } from "../../engine/plain-data.ts";
import { checkNewcomers, type CrewLists, crewLists } from "../crew/copies.ts";
import { crewNamesUpdate } from "../crew/missing.ts";
import { offerAccess } from "../crew/offers.ts";
import { shipInPlay } from "../crew/service.ts";
import { t } from "../i18n.ts";
import { actorAt, type CrewActor, crewOf, isCrew, isVessel, type VesselActor } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { commandWritten } from "../store/history.ts";
import { mayUpdateVessel } from "./refit-guard.ts";

/** What this tab knew of an Actor before an update that it has sent, by UUID. */
const crewBefore = new Map<string, CrewLists>();
const ownersBefore = new Map<string, User.Stored[]>();

/** In a player's update, those whom it seats. The GM's client cannot tell them from the rest. */
type Seating = { wildspaceSeated?: string[] };

function take<Value>(known: Map<string, Value>, uuid: string): Value | undefined {
  const value = known.get(uuid);
  known.delete(uuid);
  return value;
}

function ownersOf(person: CrewActor): User.Stored[] {
  return game.users.filter((user) => person.testUserPermission(user, "OWNER"));
}

function beforeCrewChange(vessel: VesselActor, posts: object, options: Seating): void {
  crewBefore.set(vessel.uuid, crewLists(vessel));
  const named = Object.values(posts).flatMap((post) => valueAt(post, ["named"]) ?? []) as string[];
  if (!game.user.isGM) options.wildspaceSeated = named.filter((id) => !crewOf(vessel).includes(id));
}

function offerShipOf(person: CrewActor): void {
  const ship = shipInPlay(person);
  if (!ship) return;
  const title = t("Form.newOwner", { name: person.name, ship: ship.name });
  void offerAccess(ship, person, title);
}

function beforeUpdate(actor: unknown, changes: object, options: Seating): false | undefined {
  if (isVessel(actor) && !mayUpdateVessel(actor, changes)) return false;
  const posts = valueAt(changes, ["system", "posts"]);
  if (isVessel(actor) && posts && !actor.pack) beforeCrewChange(actor, posts, options);
  if (isCrew(actor) && !actor.pack) ownersBefore.set(actor.uuid, ownersOf(actor));
  return undefined;
}

function afterOwnUpdate(actor: { uuid: string }): void {
  const [crew, owners] = [take(crewBefore, actor.uuid), take(ownersBefore, actor.uuid)];
  if (crew && isVessel(actor))
    // The rest of an undo may be about to take them off another ship.
    void queued(() => commandWritten(actor.uuid).then(() => checkNewcomers(actor, crew)));
  if (owners && isCrew(actor) && ownersOf(actor).some((user) => !owners.includes(user))) offerShipOf(actor);
}

/** These are methods and not hooks, since Foundry may skip the hooks before an import or a change of ownership. */
export function withCrewChecks(Base: typeof Actor): unknown {
  return class WildspaceActor extends Base {
    /** An exported ship carries its crew's names, for a world that lacks the people. */
    override toCompendium(...args: never[]): never {
      const data = super.toCompendium(...(args as [])) as object;
      return (isVessel(this) ? foundry.utils.mergeObject(data, crewNamesUpdate(this)) : data) as never;
    }

    protected override async _preUpdate(
      changes: Actor.UpdateData,
      options: Actor.Database.PreUpdateOptions,
      user: User.Stored,
    ): Promise<boolean | undefined> {
      if ((await super._preUpdate(changes, options, user)) === false) return false;
      return beforeUpdate(this, changes, options as Seating);
    }

    protected override _onUpdate(
      changes: Actor.UpdateData,
      options: Actor.Database.OnUpdateOperation,
      userId: string,
    ): void {
      super._onUpdate(changes, options, userId);
      const seated = game.user.isActiveGM ? ((options as Seating).wildspaceSeated ?? []) : [];
      seated.map(actorAt).filter(isCrew).forEach(offerShipOf);
      if (userId === game.user.id) afterOwnUpdate(this);
    }
  };
}
