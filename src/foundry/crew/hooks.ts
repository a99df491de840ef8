// The ways in which a ship is copied or loses a person. The user who makes the change also mends the crew.
import { ownType } from "../host.ts";
import { t } from "../i18n.ts";
import { enqueue, isReferee } from "../referee/election.ts";
import { isAboard } from "../refresh.ts";
import { actorAt, crewOf, isCrew, isVessel, kindOf, vesselOf } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { isRuled } from "../store/ruled.ts";
import { checkCrew, replaceMissingHelmsman, replaceDeleted, restoreImported } from "./copies.ts";
import { missingCrew } from "./missing.ts";
import { unlinkedShipsOf } from "./service.ts";
import {
  passToSuccessor,
  replaceLostTokens,
  restoreToken,
  successorOf,
  tokensMadeFrom,
} from "./token-crew.ts";

/** The ships of tokens that were cut from another scene. They may still exist when their pasted tokens appear. */
let cutShips: string[] = [];

function onPaste(tokens: Token.Implementation[], _data: unknown, { cut }: { cut: boolean }): void {
  const moved = tokens.filter(({ document }) => cut && document.parent !== canvas.scene);
  cutShips = moved.flatMap(({ document: { actor } }) => (actor?.isToken ? actor.uuid : []));
}

/** A linked token puts the Actor itself in play, so its unlinked tokens give up its crew. */
async function checkToken({ actor }: TokenDocument.Implementation): Promise<void> {
  if (!isVessel(actor)) return;
  if (actor.isToken) return checkCrew(actor, crewOf(actor), cutShips);
  for (const ship of unlinkedShipsOf(actor)) await checkCrew(ship, crewOf(actor));
}

/** What the referee creates or deletes leaves every crew in order already. */
function afterOwn(options: object, userId: string, job: () => Promise<void>): void {
  if (userId === game.user.id && !isRuled(options)) void queued(job);
}

/** As `afterOwn`, for a job that goes through every vessel's crew. It is skipped for someone whom none of them lists. */
function afterOwnCrew(
  actorId: string | null,
  options: object,
  userId: string,
  job: () => Promise<void>,
): void {
  afterOwn(options, userId, async () => (isAboard(actorId) ? job() : undefined));
}

function watchCopies(): void {
  Hooks.on("createActor", (actor, options, userId) => {
    if (actor.pack) return;
    if (isVessel(actor)) afterOwn(options, userId, () => checkCrew(actor));
    else if (isCrew(actor)) afterOwnCrew(actor.id, options, userId, () => restoreImported(actor));
  });
  Hooks.on("deleteActor", (actor, options, userId) => {
    if (isCrew(actor) && !actor.pack) afterOwnCrew(actor.id, options, userId, () => replaceDeleted(actor));
  });
  Hooks.on("pasteToken", onPaste as never);
  Hooks.on("createToken", (token, options, userId) => afterOwn(options, userId, () => checkToken(token)));
  Hooks.on("updateToken", (token, changes, options, userId) => {
    if ("actorLink" in changes || "actorId" in changes) afterOwn(options, userId, () => checkToken(token));
  });
  Hooks.on("createScene", ({ tokens, pack }, options, userId) => {
    for (const token of pack ? [] : tokens) afterOwn(options, userId, () => checkToken(token));
  });
  Hooks.on("createCombatant", ({ actor }, options, userId) => {
    if (isVessel(actor)) afterOwn(options, userId, () => replaceMissingHelmsman(actor));
  });
}

/** The referee seats a successor, since whoever replaced the token may own neither the ship nor the battle. */
function onDeleteToken(token: TokenDocument.Implementation, options: object, userId: string): void {
  const successor = successorOf(token, options);
  if (!successor) return afterOwnCrew(token.actorId, options, userId, () => replaceLostTokens([token]));
  const pass = (): Promise<void> => passToSuccessor(token, successor);
  if (isReferee()) void enqueue(pass);
  else if (!game.users.activeGM) afterOwn(options, userId, pass);
}

function watchTokenCrew(): void {
  Hooks.on("createToken", (token, options, userId) =>
    afterOwnCrew(token.actorId, options, userId, () => restoreToken(token)),
  );
  Hooks.on("updateToken", (token, changes, options, userId) => {
    if ("actorLink" in changes || "actorId" in changes)
      afterOwn(options, userId, () => replaceLostTokens([token]));
  });
  Hooks.on("deleteToken", onDeleteToken);
  Hooks.on("deleteScene", ({ tokens }, options, userId) =>
    afterOwn(options, userId, () => replaceLostTokens(tokens.contents)),
  );
  Hooks.on("deleteActor", (actor, options, userId) => {
    if (isCrew(actor) && !actor.pack)
      afterOwnCrew(actor.id, options, userId, () => replaceLostTokens(tokensMadeFrom(actor)));
  });
}

/** The missing crew of one post. The rules say where someone is whose post is gone. */
function missingAt(vessel: unknown, postId: string): { id: string; name: string }[] {
  if (!isVessel(vessel)) return [];
  return missingCrew(vessel)
    .filter(({ id }) => kindOf(vessel).postOf(vesselOf(vessel), id) === postId)
    .map(({ id, name }) => ({ id, name: name ?? t("Muster.unknown") }));
}

export function watchCrew(): void {
  Handlebars.registerHelper({
    wildspaceMissing: missingAt,
    wildspaceHasFigures(uuid: string) {
      const person = actorAt(uuid);
      return !!person?.isOwner && !ownType(person);
    },
    wildspaceCanOpen: (uuid: string) => actorAt(uuid)?.testUserPermission(game.user, "LIMITED") ?? false,
  });
  watchCopies();
  watchTokenCrew();
}
