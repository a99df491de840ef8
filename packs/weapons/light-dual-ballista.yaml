name: Light Dual Ballista
img: weapons/dual-ballista
family: ballista
price: 800
tons: 1
profiles:
  classic: { range: 6, hull: 1d3, personnel: 3d6, loading: 2, crew: 2, attack: 4, threat: 20 }
description: >-
  Two light bows on one stock, loosed together as one attack. The pair can scar a hull where a single bolt
  cannot.
