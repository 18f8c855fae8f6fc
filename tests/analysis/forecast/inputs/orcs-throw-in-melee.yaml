system: dnd5e
map:
  light: bright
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
      - {class: paladin, level: 4}
      - {class: ranger, level: 4}
      - {class: sorcerer, level: 4}
      - {class: warlock, level: 4}
  - name: Foes
    fighters:
      - {use: orc, count: 8}
