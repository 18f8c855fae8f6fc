system: dnd5e
round_limit: 6
rulings: {preset: guide, monster_hit_points: rolled, initiative_ties: dexterity}
sides:
  - name: Party
    players: true
    fighters:
      - name: Adept
        hp: 9
        weapons: [longsword, mace]
        spellcasting: {ability: cha, spells: [Magic Missile, Shield, Bane, Cure Wounds, Fire Bolt]}
      - {name: Squire, hp: 8, weapons: [shortsword], shield: true}
  - name: Ghouls
    sneaking: true
    fighters: [{use: ghoul, hp: 2d4}]
  - name: Kobolds
    fighters: [{use: kobold, count: 2}]
