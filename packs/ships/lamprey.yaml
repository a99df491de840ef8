name: Lamprey
sailedBy: Pirates
role: raider
tons: 23
crew: { min: 8, max: 23, aboard: 20 }
relief: true
maneuverClass: B
armourRating: 4
material: thick-wood
keel: 115
beam: 25
helm: { kind: minor }
ram: grappling
weapons:
  - { name: Port bow medium ballista, weapon: medium-ballista, arcs: [fore, port] }
  - { name: Starboard bow medium ballista, weapon: medium-ballista, arcs: [fore, starboard] }
  - { name: Port aft medium ballista, weapon: medium-ballista, arcs: [port, aft] }
  - { name: Starboard aft medium ballista, weapon: medium-ballista, arcs: [starboard, aft] }
description: >-
  The bow is one round mouth ringed with iron hooks, and the rest is a tough, supple tube. Pirates prize it
  for taking a cargo whole. It outturns its prey, worries it with four ballistas, then bites and sends
  boarders down its own throat.
