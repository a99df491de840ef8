name: Light Catapult
img: weapons/catapult
family: catapult
price: 500
tons: 1
profiles:
  classic: { range: 5, hull: 1d2, personnel: 2d10, loading: 1, crew: 1, attack: 6, threat: 20 }
  skill-based: { range: 5, hull: 1d2, personnel: 3d6, loading: 4, crew: 1, threat: 20, multiple: null }
description: >-
  A sprung arm that one hand can work, lobbing small stones a long way. It cannot fire into its own hex.
