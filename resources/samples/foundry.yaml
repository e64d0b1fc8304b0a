# A sentry, a bridge over lava and an ambush in two waves, against the clock. Slow shots can be dodged.
mazewright: 2
name: The Foundry
time_limit: 150
player: {at: [3, 26], facing: 65, step: 0.4, jump: 1, health: 100}
environment: {sky: dusk, floor: concrete, fog: [40, 110], ambient: "#4a4048", sun_heading: 215, sun_height: 42}
weapons:
  blaster: {flight: arcade, speed: 12, radius: 0.1, cooldown: 1}
  cannon: {base: blaster, speed: 8, radius: 0.22, cooldown: 1.8, damage: 25}
  sting: {base: blaster, cooldown: 0.6, damage: 5}
targets:
  - {id: sentry, at: [13, 23], attack: {weapon: blaster, range: 9, delay: 0.8}}
  - {id: west-guard, at: [3, 11], hits: 2, attack: {weapon: blaster, range: 12}, patrol: {path: [[9, 11]]}}
  - {id: east-guard, at: [21, 11], elevation: 1.6, hits: 2, attack: {weapon: blaster, range: 12}}
  - {id: hound-1, at: [1, 1], elevation: 0.9, attack: {weapon: sting, range: 3}, chase: 2.8, appears_after: [key]}
  - {id: hound-2, at: [21, 1], elevation: 0.9, attack: {weapon: sting, range: 3}, chase: 2.8, appears_after: [key]}
  - id: foreman
    at: [5, 3]
    radius: 0.7
    hits: 6
    points: 500
    attack: {weapon: cannon, delay: 1}
    chase: 1
    appears_after: [hound-1, hound-2]
exits:
  - {id: way-out, at: [23, 25]}
doors:
  - {id: hall-door, at: [11, 20], opens_after: [sentry]}
  - {id: store-door, at: [11, 8], opens_after: [west-guard, east-guard]}
  - {id: gate, at: [23, 20], key: gold}
boxes:
  - {at: [7, 23], size: [1.2, 2, 1.2], material: metal}
  - {at: [7, 18.7], size: [2.4, 1.1, 0.6], material: metal}
  - {at: [15, 18.7], size: [2.4, 1.1, 0.6], material: metal}
  - {at: [8, 4], size: [0.9, 3, 0.9], material: concrete}
  - {at: [14, 4], size: [0.9, 3, 0.9], material: concrete}
keys:
  - {id: key, at: [11, 2]}
pickups:
  - {id: first-aid, at: [1, 19], health: 40}
  - {id: second-aid, at: [23, 6], health: 40}
lights:
  - {at: [5, 15], elevation: 0.9, color: "#ff7a2c", brightness: 1.2, range: 9}
  - {at: [18, 15], elevation: 0.9, color: "#ff7a2c", brightness: 1.2, range: 9}
  - {at: [11, 0.6], color: "#ffd27a", range: 7}
props:
  - {at: [1, 21], model: barrel, size: [0.6, 0.9, 0.6]}
  - {at: [16.8, 26.8], model: barrel, size: [0.6, 0.9, 0.6]}
maze:
  legend:
    l: {material: lava, height: 0, damage: 25}
    m: {material: metal, height: 0}
  walls: |
    +-+-+-+-+-+-+-+-+-+-+-+-+
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    +-+-+-+-+-+ +-+-+-+-+-+-+
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    + + + + + + + + + + + + +
    |                       |
    +-+-+-+-+-+ +-+-+-+-+-+ +
    |                 |     |
    + + + + + + + + + + + + +
    |                 |     |
    + + + + + + + + + + + + +
    |                 |     |
    + + + + + + + + + + + + +
    |                 |     |
    +-+-+-+-+-+-+-+-+-+-+-+-+
  blocks: |
    ............
    ............
    ............
    ............
    ............
    ............
    lllllmllllll
    lllllmllllll
    lllllmllllll
    ............
    ............
    ............
    ............
    ............
