# The story that the Classic 3e guidelines tell: a sorcerer teleports across, a wizard readies her fireball, and the wasp crashes and boards.
name: Repel boarders
ruleset: classic
ships:
  - id: wasp
    ship: wasp
    side: Pirates
    position: { q: 0, r: 2, heading: 0 }
    speed: 2
    crew:
      deck: [ballista-gunner]
  - id: hammership
    ship: hammership
    side: Navy
    played: true
    position: { q: 0, r: 0, heading: 0 }
    speed: 1
    crew:
      helm: [helmsman]
      deck: [mage, marine]
  - id: squidship
    ship: squidship
    side: Pirates
    position: { q: 4, r: -3, heading: 1 }
    speed: 1
    crew:
      deck: [sorcerer]
  - id: consort
    ship: squidship
    name: Black Consort
    side: Pirates
    position: { q: -2, r: -4, heading: 0 }
    speed: 2
commands:
  - { type: start, dice: { initiative: [15, 11, 5, 2] } }
  - { type: endTurn }
  - { type: endTurn }
  - { type: cross, ship: squidship, target: hammership, who: [sorcerer], teleport: true }
