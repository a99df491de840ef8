name: Archer Tamsin Fell
img: crew/lookout
level: 7
baseAttack: 7
armourClass: 17
hitPoints: 45
abilities: { dexterity: 18, intelligence: 12 }
saves: { fortitude: 6, reflex: 9, will: 3 }
skills: { heal: 6, repair: 1, spot: 12, hide: 12, driving: 4, strength: 2 }
initiative: 4
attacks:
  longbow:
    name: Composite longbow
    damage: 1d8+3
    damageType: piercing
    bonus: 12
    range: 165
    longRange: 1650
    count: 2
    falloff: 5
    uses: 60
  sword: { name: Short sword, damage: 1d6+2, damageType: piercing, bonus: 9, count: 2, falloff: 5 }
description: >-
  A poacher who was offered the gallows or the crow's nest. She counts an enemy's gunners aloud, and then
  counts them again, lower.
