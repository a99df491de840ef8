// The group that holds a scene's art, and what may be put in it.

export class PrimaryCanvasGroup extends PIXI.Container {
  static SORT_LAYERS = { SCENE: 0, TILES: 500, DRAWINGS: 600, TOKENS: 700, WEATHER: 1000 };

  sortableChildren = true;

  sortChildren() {
    this.children.sort((a, b) => a.elevation - b.elevation || a.sortLayer - b.sortLayer);
    this.sortDirty = false;
  }
}

export class PrimarySpriteMesh extends PIXI.Sprite {
  elevation = 0;
  sortLayer = 0;

  constructor({ texture, name = null } = {}) {
    super(texture);
    this.name = name;
  }
}

export class PrimaryCanvasContainer extends PIXI.Container {
  elevation = 0;
  sortLayer = 0;

  addChild(...children) {
    if (
      !children.every(
        (child) => child instanceof PrimarySpriteMesh || child instanceof PrimaryCanvasContainer,
      )
    )
      throw new Error("A PrimaryCanvasContainer holds only primary objects.");
    return super.addChild(...children);
  }
}
