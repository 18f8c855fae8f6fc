# A brawl: nobody has a place, and all are within reach. The gear is our own, not the game's.
system: pentagram
name: Trouble at the tavern
sides:
  - name: Guests
    players: true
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
  - name: Ruffians
    morale: 0.75
    fighters:
      - name: Smith
        physique: 5
        melee: 4
        strength: 5
        endurance: 3
        protection: 3
        strength_bonus: 1
        weapons:
          - {name: Sledgehammer, damage: 5, bonus_damage: 1, properties: [unwieldy]}
          - {name: Fists, kind: unarmed}
      - name: Ruffian
        count: 3
        melee: 4
        weapons:
          - {name: Cudgel, damage: 3, bonus_damage: 1}
