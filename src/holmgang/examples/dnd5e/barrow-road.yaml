# A day: four adventurers, three fights and one short rest.
system: dnd5e
name: The road to the barrow
party:
  name: Party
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
        spells: [Sacred Flame, Bless, Guiding Bolt, Healing Word, Cure Wounds]
    - name: Tove
      level: 3
      ac: 15
      hp: 25
      abilities: {dex: 17, con: 12, wis: 14}
      saves: [str, dex]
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
        spells: [Fire Bolt, Magic Missile, Shield, Scorching Ray]
encounters:
  - name: Wolves in the heather
    distance: 60
    foes: [{use: wolf, count: 4}]
  - name: Goblins at the ford
    distance: 30
    party: {surprised: true}
    foes:
      name: Raiders
      morale: 0.75
      fighters: [{use: goblin, count: 4}]
  - rest: short
  - name: The barrow
    foes: [{use: ogre}, {use: skeleton, count: 2}]
