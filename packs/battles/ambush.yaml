# The Wasp lies in the open as bait. The Squidship waits behind the rocks, where no lookout can see it.
name: The bait in the reef
ruleset: classic
options: { crewActions: true, morale: true }
ships:
  - id: hammership
    ship: hammership
    side: Navy
    played: true
    position: { q: -4, r: 3, heading: 4 }
    speed: 2
    crew:
      captain: [captain]
      helm: [helmsman]
      lookout: [lookout]
      Bow heavy catapult: [catapult-gunner]
      Midships heavy catapult: [loader]
      deck: [sorcerer]
  - id: wasp
    ship: wasp
    side: Wreckers
    position: { q: 2, r: -2, heading: 1 }
    speed: 0
    crew:
      Dorsal heavy ballista: [ballista-gunner]
  - id: squidship
    ship: squidship
    side: Wreckers
    position: { q: 4, r: 3, heading: 2 }
    speed: 0
    crew:
      helm: [mage]
      deck: [marine]
terrain:
  - kind: asteroid
    hexes:
      [
        { q: 1, r: 3 },
        { q: 2, r: 3 },
        { q: 1, r: 4 },
        { q: -2, r: -1 },
        { q: -1, r: -2 },
        { q: 4, r: -1 },
        { q: 5, r: -1 },
        { q: -3, r: 6 },
        { q: 1, r: -5 },
        { q: -6, r: 2 },
      ]
  - kind: rubble
    hexes:
      [
        { q: 0, r: 3 },
        { q: 0, r: 4 },
        { q: 2, r: 4 },
        { q: -1, r: -1 },
        { q: -2, r: 0 },
        { q: 0, r: -2 },
        { q: 3, r: -1 },
        { q: 4, r: -2 },
        { q: -2, r: 6 },
        { q: -3, r: 7 },
      ]
  - kind: nebula
    hexes:
      [
        { q: -5, r: 0 },
        { q: -4, r: -1 },
        { q: -4, r: 0 },
        { q: -5, r: -1 },
        { q: -3, r: -2 },
        { q: -4, r: -2 },
        { q: -6, r: 0 },
        { q: -6, r: 1 },
      ]
  - kind: dead-magic
    hexes: [{ q: 5, r: -4 }, { q: 6, r: -4 }, { q: 6, r: -5 }]
commands:
  - {
      type: encounter,
      approaches: [{ ship: squidship, hiding: true, finish: unreflective }],
      dice: { check: [10, 10, 10], opposed: [10] },
    }
  - { type: delegate, ship: wasp, on: true, wholeSide: true }
  - { type: start }
