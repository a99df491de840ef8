name: Galleon
sailedBy: Groundlings, Navies
role: warship
tons: 40
crew: { min: 20, max: 40, aboard: 32 }
relief: true
maneuverClass: E
armourRating: 7
material: thick-wood
keel: 130
beam: 30
helm: { kind: minor }
weapons:
  - { name: Port medium ballista, weapon: medium-ballista, arcs: [port] }
  - { name: Starboard medium ballista, weapon: medium-ballista, arcs: [starboard] }
  - { name: Sterncastle light catapult, weapon: light-catapult, arcs: [port, starboard, aft] }
description: >-
  A tall, square-rigged sea ship with a gilded stern, lifted whole from some groundling navy. Its sailors
  still watch for weather. Slow to turn and unarmed ahead, it needs to get a broadside on the enemy early
  and keep it there.
