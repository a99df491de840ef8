name: Heavy Ballista
img: weapons/ballista
family: ballista
price: 800
tons: 2
profiles:
  classic: { range: 2, hull: 1d4+2, personnel: 3d10, loading: 3, crew: 4, attack: 3, threat: 19 }
  skill-based: { range: 2, hull: 1d4+2, personnel: 4d6, loading: 3, crew: 4, threat: 19, multiple: 3 }
description: >-
  Throws an iron-shod beam over a short distance. Four hands take three turns to wind it, so pick the
  moment.
