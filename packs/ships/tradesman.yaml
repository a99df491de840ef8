name: Tradesman
sailedBy: Merchants, Pirates
role: trader
tons: 25
crew: { min: 10, max: 25, aboard: 18 }
maneuverClass: D
armourRating: 5
material: thick-wood
keel: 120
beam: 30
helm: { kind: minor }
weapons:
  - { name: Bow light catapult, weapon: light-catapult, arcs: [fore, port, starboard] }
  - { name: Aft medium ballista, weapon: medium-ballista, arcs: [port, starboard, aft] }
description: >-
  A plump, bright fish of a ship, all hold and fins. Every port has a dozen, flown by merchants of every
  people and by a few pirates dressed as merchants. It fights while leaving, with its ballista trained over
  the tail.
