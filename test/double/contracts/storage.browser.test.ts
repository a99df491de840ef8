import { expect, onTestFinished, test } from "vitest";
import { contractsOf, outcomeOf, shareWorld } from "../fixture.ts";
import { openWorld } from "../world.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

contract(
  "the server sanitises a field in htmlFields, and turns its entities into characters",
  "#7629, #10352; T14 data/fields HTMLField",
  `const tree = await newTree({ name: "&eacute;", system: { notes: "<P onclick='x'>Ann&#x27;s &amp; &eacute;" } });
     const created = tree.system.notes;
     await tree.update({ "system.notes": "<p>&rsquo;</p><script>x</script>" });
     return [tree.name, created, tree.system.notes]`,
  ["&eacute;", "<p>Ann's &amp; é</p>", "<p>’</p>"],
);
test("an invalid document is listed apart, and an update can mend it [T14 document-collection #getInvalid; dnd5e migration.mjs]", async () => {
  const id = "invalidTree00001";
  const data = shared.world.exportData();
  data.records.Actor = [{ _id: id, name: "", type: "tree" }];
  const world = await openWorld({ system: shared.system, generation: 14, users: { GM: "gm" }, data });
  onTestFinished(() => world.close());
  const script = `const state = () => [game.actors.has("${id}"), [...game.actors.invalidDocumentIds]];
      const [before, { name }] = [state(), game.actors._source[0]];
      await game.actors.getInvalid("${id}").update({ name: "Elm" }, { diff: false });
      return [before, name, state()]`;
  expect(await outcomeOf(await world.join("GM"), script)).toEqual([[false, [id]], "", [true, []]]);
});
