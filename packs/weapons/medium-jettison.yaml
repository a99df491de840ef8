name: Medium Jettison
img: weapons/jettison
family: jettison
burst: 4
price: 600
tons: 1
profiles:
  classic: { range: 2, hull: "0", personnel: 2d6, loading: 2, crew: 3, attack: 5, threat: null }
  skill-based: { range: 2, hull: "0", personnel: 2d6, loading: 3, crew: 3, threat: null, multiple: null }
description: >-
  Showers a deck with stones and old iron to discourage boarders. One attack strikes four exposed people and
  leaves the hull alone.
