name: Grappling Line
img: weapons/grappling-line
family: grappling-line
profiles:
  galleon: { damage: "0", nearest: 0, farthest: 1, grapples: true }
description: >-
  A barbed hook on a cable. A hit does no damage, but drags the two ships to distance 0 and holds them
  there until someone spends an action to cut it. Its figures are house figures.
