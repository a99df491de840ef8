// The macros that the manuals of released versions show, word for word.

export const VOLLEY = `
const [target] = game.user.targets;
const refused = await game.system.api.send({
  type: "volley",
  ship: game.combat.combatant.actor.uuid,
  target: target.actor.uuid,
  modifier: 2,
});
if (refused) console.warn(refused.code, refused.message);`;

export const FIRE_WITH_DIALOG = `
const ship = game.actors.getName("Hammership");
await game.system.api.fire(ship.items.getName("Bow heavy catapult").uuid, { dialog: true });`;

export const LISTENERS = `
Hooks.on("wildspace.preCommand", (command) => command.type !== "ram");

Hooks.on("wildspace.resolved", (command, events) => {
  for (const { type, ship } of events) if (type === "wrecked") console.log(\`\${ship.name} is lost\`);
});

Hooks.on("wildspace.shown", (events) => {
  for (const { type, target, critical } of events)
    if (type === "attack" && critical) ui.notifications.info(\`A critical on \${target.name}!\`);
});`;
