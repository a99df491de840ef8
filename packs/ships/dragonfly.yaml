name: Dragonfly
sailedBy: Wizards
role: scout
tons: 10
crew: { min: 3, max: 10, aboard: 6 }
maneuverClass: C
armourRating: 8
material: thin-wood
keel: 100
beam: 20
helm: { kind: minor }
nonCombatant: true
weapons:
  - { name: Turret light ballista, weapon: light-ballista, arcs: [fore, port, starboard, aft] }
description: >-
  Four gauzy wings carry a round-eyed cabin and a long, thin tail. Wizards and surveyors fly it with a few
  friends and too many books. Its light ballista can clear a rail of boarders but will not scratch a hull.
