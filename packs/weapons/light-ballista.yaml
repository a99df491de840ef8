name: Light Ballista
img: weapons/ballista
family: ballista
price: 400
tons: 1
profiles:
  classic: { range: 6, hull: "0", personnel: 2d6, loading: 1, crew: 1, attack: 8, threat: null }
  skill-based: { range: 6, hull: "0", personnel: 2d6, loading: 1, crew: 1, threat: null, multiple: 3 }
description: >-
  A crossbow on a swivel, worked by one hand. Its bolts cannot hurt a hull, but they find a sailor at six
  hexes.
