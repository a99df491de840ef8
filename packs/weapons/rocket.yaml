name: Rocket
img: weapons/rocket
family: rocket
profiles:
  galleon: { damage: 1d10, nearest: 2, farthest: 5 }
description: >-
  A rack of powder rockets that need some room to find their line. They outreach anything else on a
  galleon, and are no use against a ship close aboard. Its figures are house figures.
