name: Angelship
sailedBy: Humans, Temples
role: transport
tons: 33
cargo: 21
crew: { min: 8, max: 33, aboard: 24 }
relief: true
maneuverClass: C
armourRating: 6
material: thick-wood
keel: 130
beam: 135
helm: { kind: minor }
ram: blunt
weapons:
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Deck medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard, aft] }
description: >-
  A serene figure in a blue robe, carved with wings wider than the hull is long. Temples send it out with
  pilgrims, healers and a well-drilled guard. It turns gracefully to keep all three weapons bearing, and its
  halo is a ring of solid bronze for those who will not listen.
