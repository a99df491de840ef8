name: Medium Catapult
img: weapons/catapult
family: catapult
price: 700
tons: 1
profiles:
  classic: { range: 4, hull: 1d3+1, personnel: 3d10, loading: 1, crew: 3, attack: 5, threat: 19 }
  skill-based: { range: 4, hull: 1d3+1, personnel: 4d6, loading: 5, crew: 3, threat: 19, multiple: null }
description: >-
  Fires every other turn and dents a hull with each hit, which makes it the steadiest weapon aboard. It
  cannot fire into its own hex.
