name: Eel
sailedBy: Merchants, Mercenaries
role: trader
tons: 20
crew: { min: 4, max: 20, aboard: 14 }
relief: true
maneuverClass: C
armourRating: 6
material: thin-wood
keel: 110
beam: 15
helm: { kind: minor }
weapons:
  - { name: Bow medium catapult, weapon: medium-catapult, arcs: [fore, port, starboard] }
  - { name: Aft medium ballista, weapon: medium-ballista, arcs: [port, starboard, aft] }
description: >-
  A long, sinuous hull with a ribbon of fin down each side. Free traders and mercenaries slip it through
  gaps that stop broader ships. Both weapons bear on either beam, so an eel fights by sliding past and never
  quite stopping.
