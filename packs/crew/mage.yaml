name: Mage Ilvane Sorrel
img: crew/mage
level: 9
casterLevel: 9
baseAttack: 4
armourClass: 13
hitPoints: 24
abilities: { dexterity: 14, intelligence: 17 }
saves: { fortitude: 3, reflex: 5, will: 7 }
skills: { repair: 3, pilot: 7, spot: 2, hide: 8 }
feats:
  - { feat: ramming-focus }
description: >-
  A wizard who turned privateer to pay for her library. At the helm she drives a ship hard; on deck she
  would rather be throwing fire.
