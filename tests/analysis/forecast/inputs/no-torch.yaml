system: dnd5e
map:
  light: dark
  grid: |
    ####################
    #11.....#.......2..#
    #11.....#..%....22.#
    #..........=....22.#
    #.......#..%.......#
    #.......#..........#
    ####################
sides:
  - name: Party
    players: true
    fighters:
      - {class: fighter, level: 4}
      - {class: cleric, level: 4}
      - {class: rogue, level: 4}
      - {class: wizard, level: 4}
  - name: Foes
    fighters:
      - {use: hobgoblin, count: 6}
      - {use: bugbear, count: 2}
