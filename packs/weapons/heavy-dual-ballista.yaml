name: Heavy Dual Ballista
img: weapons/dual-ballista
family: ballista
price: 1600
tons: 2
profiles:
  classic: { range: 2, hull: 2d4, personnel: 4d10, loading: 4, crew: 5, attack: 8, threat: 18 }
description: >-
  Two great beams loosed together as one attack. It rarely misses at close range, and then is silent for
  four turns.
