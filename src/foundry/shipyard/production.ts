import type { Command } from "../../battle/commands.ts";
import type { BattleFile } from "../../battle/file.ts";
import { explain } from "../../views/words.ts";
import { send } from "../referee/send.ts";
import { say } from "../words.ts";
import { actorIdOf, actorSources, recast, type Vessel, vesselsOf } from "./cast.ts";
import { abort, insistOnAll } from "./failure.ts";
import type { Holding } from "./holdings.ts";
import type { Props } from "./props.ts";
import { hexesOf, MIDDLE, moor, starfield } from "./starfield.ts";

/** A sample battle, set up in the world and ready to be played on. */
export interface Production {
  scene: Scene.Implementation;
  combat: Combat.Implementation;
}

export interface Staging {
  /** Keeps all that is made, so that it can be struck. */
  props: Props;
  /** Whether the scene goes in the navigation bar. */
  navigation: boolean;
  /** Whether each vessel's token is linked to its Actor. */
  linked: boolean;
  stock: readonly Holding[];
}

/** The first side named is the players'. Ships with no place on a map are drawn up abreast. */
function tokensOf(scene: Scene.Implementation, vessels: Vessel[]): Promise<object[]> {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { q, r } = hexesOf(scene).getCube(MIDDLE);
  const tokenOf = async ({ id, side, hidden, position }: Vessel, index: number): Promise<object> => {
    const _id = actorIdOf({ id });
    const actor = game.actors.get(_id) ?? abort("notCreated", { type: "Actor" });
    const disposition = side === vessels[0]?.side ? FRIENDLY : HOSTILE;
    const token = await actor.getTokenDocument({ hidden, disposition }, { parent: scene });
    moor(token, position ?? { q: q + 2 * index, r: r - index, heading: 0 });
    return { ...token.toObject(), _id };
  };
  return Promise.all(vessels.map(tokenOf));
}

/** Gives an order as the tracker would, with the world's clock held: the campaign is no older for it. */
export async function play(combat: Combat.Implementation, command: Command): Promise<void> {
  const hook = Hooks.on("preUpdateCombat", (updated, _changes, options) => {
    const { worldTime } = options as { worldTime?: { delta: number } };
    if (updated === combat && worldTime) worldTime.delta = 0;
  });
  const refused = await send(command, combat);
  Hooks.off("preUpdateCombat", hook);
  if (refused) abort("refused", { command: command.type, reason: explain(say, refused) });
}

export async function produce(
  sample: BattleFile,
  { props, navigation, linked, stock }: Staging,
): Promise<Production> {
  const { name, ruleset } = sample;
  const scene = await props.make(Scene, { ...starfield(name, ruleset), navigation });
  const file = recast(sample, hexesOf(scene).getCube(MIDDLE), linked ? null : scene);
  const folder = await props.make(Folder, { name, type: "Actor" });
  const filed = { folder: folder.id, prototypeToken: { actorLink: linked } };
  await props.makeAll(
    Actor,
    actorSources(file, stock).map((source) => foundry.utils.mergeObject(source, filed)),
  );

  const placed = await tokensOf(scene, vesselsOf(file));
  const made = await scene.createEmbeddedDocuments("Token", placed as never, { keepId: true });
  const tokens = insistOnAll(made, placed, "Token");
  const combat = await props.make(Combat, { scene: scene.id, active: false, system: { ruleset } });
  const entrants = tokens.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  insistOnAll(await combat.createEmbeddedDocuments("Combatant", entrants), entrants, "Combatant");

  for (const command of file.commands) await play(combat, command);
  return { scene, combat };
}
