name: Medium Ballista
img: weapons/ballista
family: ballista
price: 600
tons: 1
profiles:
  classic: { range: 4, hull: 1d3, personnel: 3d6, loading: 2, crew: 2, attack: 6, threat: 20 }
  skill-based: { range: 4, hull: 1d3, personnel: 3d6, loading: 2, crew: 2, threat: 20, multiple: 3 }
description: >-
  The merchant's gun: accurate, cheap to crew, and just heavy enough to split a plank.
