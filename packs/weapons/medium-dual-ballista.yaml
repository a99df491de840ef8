name: Medium Dual Ballista
img: weapons/dual-ballista
family: ballista
price: 1200
tons: 1
profiles:
  classic: { range: 4, hull: 1d4, personnel: 2d10, loading: 3, crew: 3, attack: 6, threat: 19 }
description: >-
  Two medium bows loosed together as one attack. It bites deeper than a single ballista and is slower to
  wind.
