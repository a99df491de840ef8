name: Sorcerer Kesh Tallow
img: crew/mage
level: 10
casterLevel: 10
baseAttack: 5
armourClass: 15
hitPoints: 34
abilities: { dexterity: 16, intelligence: 11 }
saves: { fortitude: 4, reflex: 6, will: 7 }
skills: { leadership: 7, pilot: 4, spot: 1, hide: 3, driving: 3 }
initiative: 3
slots:
  third: { level: 3, value: 6, max: 6 }
  fourth: { level: 4, value: 5, max: 5 }
attacks:
  fireball:
    { name: Fireball, damage: 10d6, dc: 17, range: 800, marks: 6, area: 20, fire: true, spellLevel: 3 }
  door: { name: Dimension door, kind: teleport, damage: "0", range: 800, spellLevel: 4 }
  knife: { name: Knife, damage: 1d4, bonus: 5 }
description: >-
  The pirates' whole boarding plan. He hastens himself, steps across the void onto the enemy's deck, and has
  never yet arranged a way back.
