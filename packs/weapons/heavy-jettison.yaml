name: Heavy Jettison
img: weapons/jettison
family: jettison
burst: 6
price: 800
tons: 2
profiles:
  classic: { range: 1, hull: "0", personnel: 3d6, loading: 3, crew: 4, attack: 4, threat: null }
  skill-based: { range: 1, hull: "0", personnel: 3d6, loading: 4, crew: 4, threat: null, multiple: null }
description: >-
  Empties a cartload of rubble over a ship that has come too near. One attack strikes six exposed people and
  leaves the hull alone.
