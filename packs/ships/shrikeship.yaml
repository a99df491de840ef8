name: Shrikeship
sailedBy: Pirates
role: raider
tons: 10
cargo: 4
crew: { min: 4, max: 10, aboard: 10 }
relief: true
maneuverClass: B
armourRating: 5
material: thick-wood
keel: 100
beam: 20
helm: { kind: minor }
ram: piercing
weapons:
  - { name: Bow medium ballista, weapon: medium-ballista, arcs: [fore] }
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
description: >-
  A grey, black-masked bird with a beak of sharpened steel. Privateers crowd it with three ballistas and
  sleep where they can. It stoops with every bolt bearing ahead and spits small ships on its beak, but has
  nothing to say to an enemy astern.
