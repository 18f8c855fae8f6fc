# Torchlight in the hall, darkness in the crypt, and a door that the ogre must squeeze through.
system: dnd5e
name: The crypt
map:
  light: dark
  ceiling: 20
  grid: |
    ##################
    #1**::#....%...22#
    #1**::#..........#
    #1***::..=.__....#
    #1**::#..=.__.2..#
    #***::#~~~.%.....#
    ##################
sides:
  - name: Party
    players: true
    fighters:
      - name: Dwarf
        level: 3
        ac: 18
        hp: 34
        speed: 25
        abilities: {str: 16}
        senses: {darkvision: 60}
        weapons: [battleaxe]
        shield: true
      - name: Archer
        level: 3
        ac: 15
        hp: 25
        abilities: {dex: 17}
        weapons: [longbow, shortsword]
      - {use: veteran}
  - name: Crypt dwellers
    fighters:
      - {use: skeleton, count: 2}
      - {use: ogre}
      - {use: giant bat}
