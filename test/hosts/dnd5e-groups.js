// A Group, and what is done to all of its members. Each takes them for the host's own Actors.
const { ActorSheetV2 } = foundry.applications.sheets;

const membersOf = (group) => group.system.members.flatMap(({ actor }) => game.actors.get(actor) ?? []);

export class GroupSheet extends ActorSheetV2 {
  _renderHTML() {
    const loads = membersOf(this.actor).map(
      ({ name, system }) => `${name} carries ${system.attributes.encumbrance.value}`,
    );
    return `Members: ${loads.join(", ")}`;
  }

  _replaceHTML(text, content) {
    content.textContent = text;
  }

  _onDropActor(_event, { id }) {
    return this.actor.update({ "system.members": [...this.actor.system.members, { actor: id }] });
  }
}

export async function awardGold(group, gold) {
  const members = membersOf(group);
  for (const member of members)
    await member.update({ "system.currency.gp": member.system.currency.gp + gold / members.length });
}

export async function restGroup(group) {
  for (const member of membersOf(group))
    await member.update({ "system.attributes.hp.value": member.system.attributes.hp.max });
}
