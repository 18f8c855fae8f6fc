# A day: a break gives back half of endurance, but no life. The gear is our own.
system: system16
name: Over the pass
rest: short
party:
  name: Travellers
  fighters:
    - name: Sellsword
      life: 6
      armour: 4
      shield: 1
      improvements: {melee: 2, endurance: 1}
      weapons:
        - {name: Sword, damage: 1d8}
    - name: Hunter
      life: 5
      armour: 2
      improvements: {accuracy: 3, endurance: 1}
      weapons:
        - {name: Bow, kind: shot}
        - {name: Knife, damage: 1d4}
    - {name: Pedlar, life: 4, improvements: {defence: 1}, weapons: [Staff]}
encounters:
  - name: Wild dogs
    distance: 30
    foes:
      - {name: Dog, count: 3, endurance: 1d4, life: 2, speed: 18, weapons: [{name: Bite, damage: 1d4}]}
  - name: The toll hut
    foes:
      morale: 0.5
      fighters: [{name: Robber, count: 2, life: 4, armour: 2, weapons: [Axe]}]
  - name: The bear
    distance: 15
    foes:
      - {name: Bear, endurance: 2d6, life: 8, armour: 1, weapons: [{name: Paw, damage: 1d8}]}
    rest: long
