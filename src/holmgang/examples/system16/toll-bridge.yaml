# Three travellers meet robbers who give up when half of them are down. The gear is our own.
system: system16
name: The toll bridge
distance: 40
sides:
  - name: Travellers
    players: true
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
      - name: Pedlar
        life: 4
        improvements: {defence: 1}
        weapons:
          - {name: Staff}
          - {name: Stone, kind: thrown, damage: 1d4}
  - name: Robbers
    morale: 0.5
    fighters:
      - name: Robber
        count: 4
        life: 4
        armour: 2
        weapons:
          - {name: Axe}
      - name: Lookout
        life: 3
        cover: 5
        weapons:
          - {name: Crossbow, kind: shot, damage: 1d8}
