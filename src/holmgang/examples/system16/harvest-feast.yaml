# A brawl of three sides: nobody has a place, and all can reach all. The gear is our own.
system: system16
name: The harvest feast
sides:
  - name: Guests
    players: true
    fighters:
      - name: Smith
        life: 6
        improvements: {melee: 2, endurance: 1}
        weapons:
          - {name: Bench leg}
      - name: Fiddler
        life: 4
        speed: 14
        improvements: {accuracy: 2, defence: 2}
        weapons:
          - {name: Tankard, kind: thrown, damage: 1d4}
          - {name: Fist, damage: 1d3}
  - name: Drovers
    morale: 0.6
    fighters:
      - name: Drover
        count: 4
        life: 4
        weapons:
          - {name: Cudgel}
  - name: Watch
    fighters:
      - name: Watchman
        count: 2
        life: 5
        armour: 2
        shield: 1
        speed: 10
        improvements: {melee: 1}
        weapons:
          - {name: Stave}
