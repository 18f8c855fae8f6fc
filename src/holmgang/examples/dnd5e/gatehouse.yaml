# Bandits creep up on archers in cover, by the rulings of the Norwegian table guide.
system: dnd5e
name: The gatehouse
distance: 90
rulings: {preset: guide, flanking: true}
sides:
  - name: Watch
    players: true
    fighters:
      - name: Sergeant
        level: 5
        ac: 17
        hp: 44
        abilities: {str: 17, con: 14, wis: 12}
        skills: [perception]
        weapons: [halberd]
        multiattack: 2
      - name: Archer
        count: 3
        level: 2
        ac: 14
        hp: 16
        cover: half
        abilities: {dex: 15}
        weapons: [light crossbow, shortsword]
  - name: Bandits
    sneaking: true
    morale: 0.6
    fighters:
      - {use: bandit, count: 5}
      - {use: thug, count: 2}
      - {use: scout}
