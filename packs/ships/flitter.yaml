name: Flitter
sailedBy: Elves
role: scout
tons: 1
crew: { min: 1, max: 1, aboard: 1 }
maneuverClass: B
armourRating: 8
material: ceramic
keel: 20
beam: 5
helm: { kind: minor }
nonCombatant: true
weapons: []
description: >-
  A single seat slung between two moth wings, grown rather than built. Elven scouts and couriers fly it out
  from larger ships and are home by supper. It carries no weapon and one solid hit ends it, so it lives by
  turning first.
