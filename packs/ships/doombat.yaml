name: Doombat
sailedBy: Pirates
role: raider
tons: 5
cargo: 2
crew: { min: 1, max: 5, aboard: 5 }
maneuverClass: B
armourRating: 5
material: ceramic
keel: 70
beam: 50
helm: { kind: minor }
weapons:
  - { name: Bow greek fire projector, weapon: greek-fire-projector, arcs: [fore] }
  - { name: Turret light ballista, weapon: light-ballista, arcs: [fore, port, starboard, aft] }
description: >-
  A glazed bat with ribbed crimson wings and a throat full of fire. Raiders hang it beneath a larger ship
  and drop it on stragglers. Its ballista picks at the enemy's deck on the way in, and then it spits flame
  and veers off before anyone can answer.
