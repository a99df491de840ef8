name: Damselfly
sailedBy: Bounty hunters, Navies
role: patrol
tons: 10
crew: { min: 2, max: 10, aboard: 8 }
relief: true
maneuverClass: D
armourRating: 4
material: metal
keel: 100
beam: 20
helm: { kind: minor }
weapons:
  - { name: Turret heavy ballista, weapon: heavy-ballista, arcs: [fore, port, starboard, aft] }
description: >-
  A slim insect hull in riveted plate, with its wings swept back around one oversized turret. Bounty hunters
  and customs officers favour it. It trusts its armour on the way in, looses one heavy bolt at close range
  and circles while the crew winds the next.
