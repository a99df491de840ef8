import { type Feat, FEAT_FIELDS, type Person, PERSON_FIELDS } from "../../engine/state/person.ts";
import { valuesOf } from "../data/documents.ts";
import { storedOf } from "../data/models.ts";
import { type CrewAdapter, hasType } from "../host.ts";
import { figuresOf, itemsOf } from "../store/actors.ts";
import { actorUpdate } from "../store/edit.ts";

/** Our own Actors of the type `crew`. */
export const OWN_CREW: CrewAdapter = {
  isPerson: (actor) => hasType(actor, "crew"),
  read: (actor) => ({
    ...figuresOf<Person>(actor, PERSON_FIELDS),
    id: actor.uuid,
    feats: itemsOf(actor, "feat").map((item) => valuesOf(FEAT_FIELDS, storedOf(item)) as Feat),
  }),
  updates: (actor, person, paths) => [[actor, actorUpdate(actor, person, paths)]],
};
