name: Wizard Maelis Thorn
img: crew/mage
level: 7
casterLevel: 7
baseAttack: 3
armourClass: 14
hitPoints: 32
abilities: { dexterity: 14, intelligence: 18 }
saves: { fortitude: 4, reflex: 4, will: 6 }
skills: { leadership: 1, heal: 2, repair: 5, pilot: 6, spot: 3, hide: 2, technology: 6 }
initiative: 2
resistances: { fire: 0.5 }
slots:
  first: { level: 1, value: 5, max: 5 }
  third: { level: 3, value: 3, max: 3 }
  fourth: { level: 4, value: 2, max: 2 }
attacks:
  fireball:
    { name: Fireball, damage: 7d6, damageType: fire, dc: 17, range: 680, area: 20, marks: 6, spellLevel: 3 }
  missiles: { name: Magic missile, damage: 1d4+1, damageType: force, range: 170, count: 4, spellLevel: 1 }
  door: { name: Dimension door, kind: teleport, damage: "0", range: 680, spellLevel: 4 }
  fog: { name: Solid fog, kind: help, damage: "0", range: 170, spellLevel: 4 }
  light: { name: Ranging light, kind: aid, damage: "0", bonus: 2, spellLevel: 0 }
  staff: { name: Staff, damage: 1d6, damageType: bludgeoning, bonus: 3 }
description: >-
  She signed on to chart the stars and stayed for the arguments. Until an enemy is close enough to burn, she
  hangs a light on it for the gunners.
