name: Cog
sailedBy: Groundlings
role: trader
tons: 20
cargo: 10
crew: { min: 10, max: 20, aboard: 12 }
maneuverClass: F
armourRating: 9
material: thick-wood
keel: 90
beam: 20
helm: { kind: minor }
nonCombatant: true
weapons: []
description: >-
  A round-bellied tub with one square sail and a little painted castle at each end. It hauled wool and
  herring at sea and sees no reason to change its ways. With no weapon and no hope of turning in time, it
  travels in convoy or pays what it is asked.
