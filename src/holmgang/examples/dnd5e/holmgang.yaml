# A duel on an islet, with printed numbers and no ground to cross.
system: dnd5e
name: Holmgang
sides:
  - name: Challenger
    players: true
    fighters:
      - name: Skald
        ac: 17
        hp: 31
        abilities: {dex: 14}
        attacks:
          - {name: Sword, to_hit: 6, damage: 1d8+4 slashing}
  - name: Holder
    fighters:
      - name: Berserk
        ac: 12
        hp: 38
        abilities: {dex: 12}
        attacks:
          - {name: Greataxe, to_hit: 5, damage: 1d12+3 slashing}
