name: Light Jettison
img: weapons/jettison
family: jettison
burst: 2
price: 400
tons: 1
profiles:
  classic: { range: 3, hull: "0", personnel: 1d6, loading: 1, crew: 2, attack: 6, threat: null }
  skill-based: { range: 3, hull: "0", personnel: 1d6, loading: 2, crew: 2, threat: null, multiple: null }
description: >-
  A rack of small arms that flings gravel and scrap across a deck. One attack strikes two exposed people and
  leaves the hull alone.
