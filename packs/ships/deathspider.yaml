name: Deathspider
sailedBy: Neogi
role: warship
tons: 100
crew: { min: 30, max: 100, aboard: 72 }
relief: true
maneuverClass: E
armourRating: 5
material: crystal
keel: 175
beam: 50
helm: { kind: major }
ram: grappling
weapons:
  - { name: Port bow heavy ballista, weapon: heavy-ballista, arcs: [fore, port] }
  - { name: Starboard bow heavy ballista, weapon: heavy-ballista, arcs: [fore, starboard] }
  - { name: Port aft heavy ballista, weapon: heavy-ballista, arcs: [port, aft] }
  - { name: Starboard aft heavy ballista, weapon: heavy-ballista, arcs: [starboard, aft] }
  - { name: Turret heavy catapult, weapon: heavy-catapult, arcs: [fore, port, starboard, aft] }
  - { name: Aft heavy jettison, weapon: heavy-jettison, arcs: [aft] }
description: >-
  A bloated spider of dark crystal, with red light moving behind its facets. Neogi slavers live in the head
  and keep their cargo in the belly. It is slow to turn and has no need to hurry: heavy weapons cover every
  side, and what the legs catch stays caught.
