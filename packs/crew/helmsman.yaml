name: Helmsman Oren Vash
img: crew/helmsman
level: 8
casterLevel: 8
baseAttack: 6
armourClass: 12
hitPoints: 44
abilities: { dexterity: 12, intelligence: 11 }
saves: { fortitude: 7, reflex: 3, will: 9 }
skills: { leadership: 3, heal: 2, repair: 2, pilot: 9, spot: 3, hide: 4, driving: 6, technology: 2 }
feats:
  - { feat: ramming-focus }
  - { feat: ramming-specialization }
initiative: 1
attacks:
  mace: { name: Mace, damage: 1d8+1, bonus: 7 }
description: >-
  A priest of a sea god who found a larger sea. He holds that the shortest course to anywhere runs through
  the enemy.
