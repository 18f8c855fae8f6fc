# Four adventurers, entered by hand, against monsters from the bestiary.
system: dnd5e
name: Ambush at the ford
distance: 60
sides:
  - name: Party
    players: true
    fighters:
      - name: Brand
        level: 3
        ac: 18
        hp: 28
        abilities: {str: 16, dex: 12, con: 14}
        saves: [str, con]
        weapons: [longsword, {name: javelin, count: 3}]
        shield: true
        actions:
          - {name: Second Wind, time: bonus_action, heal: 1d10+3, uses: 1, per: short_rest}
      - name: Sigrun
        level: 3
        ac: 18
        hp: 24
        abilities: {str: 14, con: 14, wis: 16}
        saves: [wis, cha]
        weapons: [mace]
        shield: true
        spellcasting:
          ability: wis
          spells: [Sacred Flame, Bless, Guiding Bolt, Healing Word, Cure Wounds, Hold Person]
      - name: Tove
        level: 3
        ac: 15
        hp: 25
        abilities: {dex: 17, con: 12, wis: 14}
        saves: [str, dex]
        skills: [stealth, perception]
        weapons: [longbow, {name: shortsword, count: 2}]
        items: [Potion of Healing]
      - name: Ulf
        level: 3
        ac: 12
        hp: 20
        abilities: {str: 8, dex: 14, con: 14, int: 16}
        saves: [int, wis]
        weapons: [dagger]
        spellcasting:
          ability: int
          spells: [Fire Bolt, Ray of Frost, Magic Missile, Shield, Scorching Ray]
  - name: Raiders
    fighters:
      - {use: goblin, count: 4, morale: 0.75}
      - {use: wolf, count: 2}
      - {use: ogre}
