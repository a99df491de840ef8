// What a sender says that the game system spent for their order. It joins the order's entry, so that Undo gives it back.
import { includes, isRecord, valueAt } from "../../engine/plain-data.ts";
import { type DocumentChange, isCreation, isDeletion } from "../../referee/documents.ts";
import { actorAt, isCrew } from "./actors.ts";
import { addressOf, creation, deletion, worldDocument } from "./documents.ts";

/** The referee writes as a GM, so it keeps only what the sender could have written, and what the documents bear out. */
function confirmed(claim: DocumentChange, user: User.Implementation): DocumentChange | null {
  const { uuid } = claim;
  const { parent, type } = addressOf(uuid);
  const isHeld = type === "Item" || type === "ActiveEffect";
  const [person, document] = [actorAt(isHeld ? parent : uuid), worldDocument(uuid)];
  if (!isCrew(person) || !person.testUserPermission(user, "OWNER")) return null;
  if (isCreation(claim))
    return document && type === "ActiveEffect" ? creation(uuid, document.toObject()) : null;
  if (isDeletion(claim)) return isHeld ? (document ? deletion(document) : claim) : null;
  const [before, after] = [claim.before, claim.after].map((side) => valueAt(side, ["system"]));
  const isMade =
    isRecord(before) && isRecord(after) && includes(valueAt(document?._source, ["system"]), after);
  return isMade ? { uuid, before: { system: before }, after: { system: after } } : null;
}

export function confirmedSpending(claims: readonly DocumentChange[], userId: string): DocumentChange[] {
  const user = game.users.get(userId);
  return user ? claims.flatMap((claim) => confirmed(claim, user) ?? []) : [];
}
