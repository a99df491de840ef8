// Wild Shape and Polymorph. Both keep the character's hit points, and copy them back at the end.

/** A linked Actor's form is a new Actor. An unlinked token is changed in place. */
export async function transform(actor, beast) {
  const { _id, flags, name, system, ...own } = actor.toObject();
  const { originalActor = _id, previousActorIds = [] } = flags.dnd5e ?? {};
  const shape = beast.toObject().system;
  shape.attributes.hp = { ...system.attributes.hp, temp: shape.attributes.hp.max };
  const dnd5e = { isPolymorphed: true, originalActor, previousActorIds: [...previousActorIds, _id] };
  const form = { name: `${name} (${beast.name})`, system: shape, flags: { ...flags, dnd5e } };
  if (!actor.isToken) return CONFIG.Actor.documentClass.create({ ...own, ...form });
  await actor.token.update({ "flags.dnd5e.previousActorData": actor.token.toObject().delta });
  return actor.update(form);
}

/** An unlinked token is replaced by a new one. A player may not delete a form, and only unmarks it. */
export async function revert(form) {
  const wounds = { system: { attributes: { hp: { value: form.system.attributes.hp.value } } } };
  const { token } = form;
  if (token) {
    const { flags, ...data } = token.toObject();
    const delta = foundry.utils.mergeObject(flags.dnd5e.previousActorData, wounds);
    const [next] = await token.parent.createEmbeddedDocuments("Token", [{ ...data, delta }]);
    await token.delete({ replacements: { [token.id]: next.uuid } });
    return next;
  }
  const { originalActor, previousActorIds } = form.flags.dnd5e;
  const forms = [...previousActorIds.filter((id) => id !== originalActor), form.id];
  for (const one of forms.map((id) => game.actors.get(id)))
    await (game.user.isGM ? one.delete() : one.update({ "flags.dnd5e.isPolymorphed": false }));
  return game.actors.get(originalActor).update(wounds);
}
