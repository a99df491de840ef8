# Every ship starts with a weapon bearing on an enemy, and slowly enough to stop where it is.
name: Ambush on the trade lane
ruleset: classic
ships:
  - id: hammership
    ship: hammership
    side: Navy
    position: { q: 0, r: 0, heading: 5 }
    speed: 2
    crew:
      helm: [helmsman]
      lookout: [lookout]
      captain: [captain]
      Bow heavy catapult: [catapult-gunner]
      Midships heavy catapult: [loader]
  - id: squidship
    ship: squidship
    side: Pirates
    position: { q: 3, r: -3, heading: 0 }
    speed: 2
    crew:
      helm: [mage]
      deck: [marine]
  - id: wasp
    ship: wasp
    side: Pirates
    position: { q: 0, r: 2, heading: 4 }
    speed: 2
    crew:
      Dorsal heavy ballista: [ballista-gunner]
  - id: nautiloid
    ship: nautiloid
    side: Pirates
    position: { q: -3, r: 1, heading: 4 }
    speed: 2
commands:
  - { type: start }
