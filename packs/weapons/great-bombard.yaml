name: Great Bombard
img: weapons/great-bombard
family: great-bombard
price: 60000
tons: 10
profiles:
  classic: { range: 4, hull: 2d12, personnel: 3d10, loading: 2, crew: 5, attack: 1, threat: 19 }
description: >-
  A siege gun that a ship is built around. It seldom hits, and one hit can wreck a small vessel. It is a
  family of its own for feats.
