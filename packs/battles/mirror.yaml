# Two identical ships, each placed as the other sees it, so that only the dice can favour one.
name: Mirror match
ruleset: classic
ships:
  - id: blue
    ship: squidship
    name: Blue squidship
    side: Blue
    position: { q: -2, r: 0, heading: 5 }
    speed: 2
  - id: red
    ship: squidship
    name: Red squidship
    side: Red
    position: { q: 2, r: 0, heading: 2 }
    speed: 2
commands:
  - { type: start }
