name: Priest Odo Lanthorn
img: crew/helmsman
level: 7
casterLevel: 7
baseAttack: 5
armourClass: 18
hitPoints: 48
abilities: { dexterity: 10, intelligence: 10 }
saves: { fortitude: 7, reflex: 2, will: 9 }
skills: { leadership: 5, heal: 12, repair: 1, pilot: 4, spot: 4, strength: 2 }
slots:
  first: { level: 1, value: 5, max: 5 }
  second: { level: 2, value: 4, max: 4 }
  third: { level: 3, value: 3, max: 3 }
attacks:
  cure: { name: Cure wounds, kind: healing, damage: 1d8+5, spellLevel: 1, upcast: 1d8 }
  bless: { name: Bless, kind: aid, damage: "0", bonus: 1, spellLevel: 1 }
  light: { name: Searing light, damage: 3d8, damageType: radiant, bonus: 5, range: 170, spellLevel: 3 }
  mace: { name: Mace, damage: 1d8+2, damageType: bludgeoning, bonus: 7 }
description: >-
  A ship's chaplain with a surgeon's forearms. He blesses the weapons before a fight, and spends the rest of
  it undoing the work of the enemy's.
