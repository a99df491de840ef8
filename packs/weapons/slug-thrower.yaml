name: Slug Thrower
img: weapons/slug-thrower
family: slug-thrower
profiles:
  galleon: { damage: 1d6, nearest: 0, farthest: 3 }
description: >-
  A stubby swivel gun that flings a lump of iron. It is the weapon for a close fight. Its figures are
  house figures.
