// Copying and deleting ships by hand leaves nothing tied to a ship that is not there.
import { expect, test } from "vitest";
import { begunAlone, systemOf } from "../helpers.ts";

test("a copy of a grappled ship is free, and deleting a ship frees the other and sends its boarders home", async () => {
  const { gm, hammer, squid } = await begunAlone();
  const send = async (command: object) =>
    expect(await gm.run(`return game.system.api.send(${JSON.stringify(command)})`)).toBeNull();
  const tiesOf = async (uuid: string) => {
    const { conditions, posts } = await systemOf(gm, uuid);
    const named = [...Object.values(conditions), ...Object.values(posts)];
    return named.flatMap((one) => one?.subject ?? one?.aboard ?? []);
  };
  await send({ type: "addCondition", ship: hammer.actor, kind: "grappled", subject: squid.actor });
  await send({
    type: "cross",
    ship: hammer.actor,
    target: squid.actor,
    who: ["post:deck"],
    hands: 3,
    override: true,
  });
  expect(await tiesOf(hammer.actor)).toEqual([squid.actor, squid.actor]);

  const copies: string[] = await gm.run(`
    const { actor, parent } = await fromUuid("${hammer.token}");
    const copy = await Actor.create({ ...actor.toObject(), _id: null });
    const scene = await Scene.create({ ...parent.toObject(), _id: null, active: false });
    return [copy, ...scene.tokens.filter((token) => !token.actorLink).map((token) => token.actor)].map(({ uuid }) => uuid);
  `);
  expect(copies).toHaveLength(2);
  for (const copy of copies) await expect.poll(() => tiesOf(copy)).toEqual([]);
  expect(await tiesOf(hammer.actor)).toEqual([squid.actor, squid.actor]);
  expect(await tiesOf(squid.actor)).toEqual([hammer.actor]);

  await gm.delete(squid.token);
  await expect.poll(() => tiesOf(hammer.actor)).toEqual([]);
  await send({ type: "endFight", ship: hammer.actor });
  // The grapple ended its move for that turn.
  await gm.run("await game.combat.nextRound()");
  await send({ type: "steer", ship: hammer.actor, steps: ["starboard"] });
});
