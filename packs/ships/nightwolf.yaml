name: Nightwolf
sailedBy: Pirates
role: raider
tons: 5
cargo: 1
crew: { min: 1, max: 5, aboard: 5 }
maneuverClass: B
armourRating: 8
material: ceramic
keel: 50
beam: 20
helm: { kind: minor }
weapons:
  - { name: Port light catapult, weapon: light-catapult, arcs: [fore, port] }
  - { name: Starboard light catapult, weapon: light-catapult, arcs: [fore, starboard] }
  - { name: Aft light jettison, weapon: light-jettison, arcs: [aft] }
description: >-
  A lean, midnight-blue hunter with a wolf's mask and a white-tipped brush. It is seldom met alone. The pack
  circles at the limit of its light catapults, since one good hit cracks the thin shell, and kicks scrap at
  whatever gives chase.
