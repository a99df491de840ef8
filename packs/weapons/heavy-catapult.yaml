name: Heavy Catapult
img: weapons/catapult
family: catapult
price: 1000
tons: 2
profiles:
  classic: { range: 3, hull: 2d4, personnel: 3d10, loading: 2, crew: 5, attack: 4, threat: 18 }
  skill-based: { range: 3, hull: 2d4, personnel: 5d6, loading: 7, crew: 5, threat: 18, multiple: null }
description: >-
  A warship's main armament, throwing boulders that often break something vital. It cannot fire into its own
  hex.
