# A day: a rest clears Stress, but wounds stay. The gear is our own, not the game's.
system: pentagram
name: Market day
party:
  name: Guards
  fighters:
    - name: Ragnhild
      physique: 4
      melee: 6
      strength: 4
      endurance: 4
      protection: 4
      strength_bonus: 1
      weapons:
        - {name: Sword, attribute: physique, damage: 4, bonus_damage: 2}
    - name: Vide
      physique: 2
      agility: 5
      melee: 5
      acrobatics: 6
      toughness: 4
      weapons:
        - {name: Dagger, attribute: agility, damage: 3, bonus_damage: 2, properties: [small, flexible]}
encounters:
  - name: Cutpurses
    foes:
      - {name: Cutpurse, count: 3, melee: 3, weapons: [{name: Knife, damage: 2, bonus_damage: 1}]}
  - name: Their friends
    distance: 8
    foes:
      morale: 0.5
      fighters:
        - {name: Ruffian, count: 3, melee: 4, weapons: [{name: Cudgel, damage: 3, bonus_damage: 1}]}
  - rest: short
  - name: The road home
    distance: 3
    foes:
      surprises: wary
      fighters:
        - name: Highwayman
          physique: 4
          melee: 5
          protection: 3
          weapons: [{name: Axe, damage: 4, bonus_damage: 2}]
