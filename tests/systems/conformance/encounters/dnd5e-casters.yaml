system: dnd5e
distance: 15
round_limit: 6
sides:
  - name: Party
    players: true
    fighters:
      - name: Mystic
        level: 3
        hp: 14
        ac: 13
        cover: half
        abilities: {wis: 16, dex: 14}
        weapons: [{name: dagger, count: 2}, sling]
        items: [Potion of Healing]
        spellcasting:
          ability: wis
          spells:
            - Bless
            - Healing Word
            - Hold Person
            - Shield
            - Hellish Rebuke
            - Magic Missile
            - Scorching Ray
            - Invisibility
            - Ray of Frost
            - {name: Slow Flame, level: 1, time: 2 rounds, range: 30, damage: 3d6 fire}
      - {name: Soldier, level: 5, hp: 16, ac: 15, weapons: [spear, light crossbow], multiattack: 2}
  - name: Foes
    morale: 0.6
    fighters:
      - {use: goblin, count: 2}
      - {use: wolf}
      - {use: giant crab}
