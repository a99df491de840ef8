name: Sergeant Dorn Maddock
img: crew/marine
level: 5
baseAttack: 5
armourClass: 18
hitPoints: 42
abilities: { dexterity: 12, intelligence: 9 }
saves: { fortitude: 6, reflex: 2, will: 1 }
skills: { leadership: 5, heal: 3, repair: 1, spot: 4, strength: 5 }
feats:
  - { feat: proficiency, family: jettison }
  - { feat: proficiency, family: sweeper }
initiative: 1
attacks:
  axe: { name: Boarding axe, damage: 1d8+5, bonus: 9 }
  crossbow: { name: Heavy crossbow, damage: 1d10, bonus: 6, range: 600 }
description: >-
  First over the rail and last back. Until the grapples fly he minds the jettison, which he regards as
  boarding by post.
