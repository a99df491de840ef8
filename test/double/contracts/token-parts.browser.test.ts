import { describe } from "vitest";
import { contractsOf, shareWorld } from "../fixture.ts";

const contract = contractsOf(shareWorld());

describe("a token's parts", () => {
  const drawn = `const { object: token } = await newToken();
    const refreshed = (flags) => new Promise((resolve) => {
      Hooks.once("refreshToken", (_, applied) => resolve(applied));
      token.renderFlags.set(flags);
    });
    await token.draw();
    await refreshed({ refresh: true });`;
  contract(
    "a refresh's hook is given its flags, with those that they set in turn",
    "T placeables/token RENDER_FLAGS; T hooks refreshObject",
    `${drawn}
     const { refreshPosition, refreshShape, refreshMesh } = await refreshed({ refreshSize: true });
     return [refreshPosition, refreshShape, !!refreshMesh]`,
    [true, true, false],
  );
  contract(
    "the art's position, its scale and the hit area are each reset by a flag of their own",
    "T14 placeables/token _refreshPosition, _refreshMeshSizeAndScale, _refreshShape; z-scatter module/snap.ts",
    `${drawn}
     const kept = [];
     for (const flag of ["refreshState", "refreshPosition", "refreshMesh", "refreshShape"]) {
       Object.assign(token.mesh, { x: -7 }).scale.set(7);
       token.hitArea = new PIXI.Circle();
       await refreshed({ [flag]: true });
       kept.push([token.mesh.x === -7, token.mesh.scale.x === 7, token.hitArea !== token.shape]);
     }
     return kept`,
    [
      [true, true, true],
      [false, true, true],
      [true, false, true],
      [false, true, false],
    ],
  );
  contract(
    "its pivot and scale outlast a refresh, and carry its hit area but not its art or its centre",
    "T placeables/token mesh, center, bounds; PIXI EventBoundary#hitTest; z-scatter module/render.ts",
    `${drawn}
     const { x, y } = token.center;
     token.pivot.set(-4000, 0);
     token.scale.set(0.5);
     await refreshed({ refresh: true });
     const found = double.tokenAt({ x: token.x + 2000 + token.w / 4, y: token.y + token.h / 4 });
     return [found === token, double.tokenAt({ x, y }) === token, token.mesh.x === x, token.center.x === x]`,
    [true, false, true, true],
  );
  contract(
    "its art takes the tint of its texture",
    "T common/data TextureData#tint",
    `${drawn}
     await token.document.update({ "texture.tint": "#ff0000" });
     await refreshed({ refresh: true });
     return token.mesh.tint`,
    0xff0000,
  );
  contract(
    "a zoom is on the stage by the time that its hook is called",
    "T hooks canvasPan; T board Canvas#stage, #pan",
    `let zoom;
     Hooks.once("canvasPan", () => (zoom = canvas.stage.scale.x));
     canvas.pan({ scale: 0.75 });
     return zoom`,
    0.75,
  );
});
