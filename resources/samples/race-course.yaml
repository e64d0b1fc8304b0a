# The two classic fixed-step craft, on one circuit. Drive two laps, clockwise, before the time is up.
#   drift  is a point mass: turning does not change its velocity, so turn round and thrust to slow down.
#   racer  always moves the way that it points, and `back` brakes it.
# Change the player's `mover` to try the other one. Both are tuned below.
mazewright: 2
name: "Race Course"

player: {at: [12, 50], facing: 0, mover: drift, camera: follow, radius: 0.6, height: 1.2, eye_height: 1}

time_limit: 150
race:
  checkpoints: [north-straight, east-straight, hairpin, finish]
  laps: 2

physics: {tick_rate: 20}

movers:
  # 114.591559 degrees a second is a tenth of a radian in each tick.
  drift: {thrust: 4, drag: 0, turn_rate: 114.591559, max_speed: none}
  racer: {accel: 4, turn_rate: 114.591559, max_speed: none}

cameras:
  follow: {leash: 5, catch_up: 2.5, height: 3.5}

environment: {sky: day, floor: grass, fog: [60, 220], lighting: full, ambient: "#585c66"}

materials:
  red: {color: "#e83c30", texture: plaster}
  blue: {color: "#3080e0", texture: plaster}
  yellow: {color: "#ffd040"}

triggers:
  # Each spans the track, so no line misses it.
  - {id: north-straight, at: [44, 12], radius: 8}
  - {id: east-straight, at: [76, 38], radius: 8}
  - {id: hairpin, at: [44, 32], radius: 8}
  - {id: finish, at: [12, 34], radius: 8}

targets:
  # Bonuses over the bends.
  - {id: first-bend, at: [18, 12], elevation: 2.5, radius: 0.8, required: false}
  - {id: third-bend, at: [66, 60], elevation: 2.5, radius: 0.8, required: false}

boxes:
  # A gantry over the finish.
  - {at: [3.5, 42], size: [1, 6, 1], material: metal}
  - {at: [20.5, 42], size: [1, 6, 1], material: metal}
  - {id: gantry, at: [12, 42], size: [18, 1.2, 1.2], elevation: 6, material: red}
  # Slanted barriers, which turn a craft that runs wide.
  - {at: [7.5, 7.5], size: [10, 1, 0.5], facing: 315, material: red}
  - {at: [80.5, 7.5], size: [10, 1, 0.5], facing: 45, material: red}
  - {at: [80.5, 64.5], size: [10, 1, 0.5], facing: 315, material: red}
  - {at: [51.5, 64.5], size: [10, 1, 0.5], facing: 45, material: red}
  - {at: [36.5, 64.5], size: [10, 1, 0.5], facing: 315, material: red}
  - {at: [7.5, 64.5], size: [10, 1, 0.5], facing: 45, material: red}
  # Timing towers on the islands.
  - {at: [22, 22], size: [4, 8, 4], elevation: 0.8, material: facade, roof: roof}
  - {at: [44, 54], size: [4, 12, 4], elevation: 0.8, material: facade, roof: roof}
  # The roofs of the stands, and their posts.
  - {at: [-4, 36], size: [9, 0.3, 26], elevation: 7, material: red}
  - {at: [-8, 24], size: [0.4, 7, 0.4], material: metal}
  - {at: [-8, 48], size: [0.4, 7, 0.4], material: metal}
  - {at: [44, -4], size: [34, 0.3, 9], elevation: 7, material: red}
  - {at: [28, -8], size: [0.4, 7, 0.4], material: metal}
  - {at: [60, -8], size: [0.4, 7, 0.4], material: metal}
  # Hoardings beyond the bends.
  - {at: [12, 2], size: [12, 2.5, 0.3], elevation: 1.5, material: blue}
  - {at: [86, 12], size: [0.3, 2.5, 12], elevation: 1.5, material: yellow}
  - {at: [76, 70], size: [12, 2.5, 0.3], elevation: 1.5, material: blue}
  - {at: [2, 60], size: [0.3, 2.5, 12], elevation: 1.5, material: yellow}
  # Flags on the islands.
  - {at: [22, 28], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [22.8, 28], size: [1.5, 1, 0.05], elevation: 4.7, material: yellow}
  - {at: [22, 35], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [22.8, 35], size: [1.5, 1, 0.05], elevation: 4.7, material: blue}
  - {at: [22, 49], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [22.8, 49], size: [1.5, 1, 0.05], elevation: 4.7, material: red}
  - {at: [32, 22], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [32.8, 22], size: [1.5, 1, 0.05], elevation: 4.7, material: yellow}
  - {at: [44, 22], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [44.8, 22], size: [1.5, 1, 0.05], elevation: 4.7, material: blue}
  - {at: [56, 22], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [56.8, 22], size: [1.5, 1, 0.05], elevation: 4.7, material: red}
  - {at: [66, 28], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [66.8, 28], size: [1.5, 1, 0.05], elevation: 4.7, material: yellow}
  - {at: [66, 38], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [66.8, 38], size: [1.5, 1, 0.05], elevation: 4.7, material: blue}
  - {at: [66, 49], size: [0.15, 5, 0.15], elevation: 0.8, material: metal}
  - {at: [66.8, 49], size: [1.5, 1, 0.05], elevation: 4.7, material: red}
  # Trees outside the hedge.
  - {at: [-5, 12], size: [0.7, 3, 0.7]}
  - {at: [-5, 12], size: [5, 5, 5], elevation: 3, facing: 0, material: hedge}
  - {at: [-4, -3], size: [0.7, 3, 0.7]}
  - {at: [-4, -3], size: [6, 6, 6], elevation: 3, facing: 35, material: hedge}
  - {at: [8, -6], size: [0.7, 3, 0.7]}
  - {at: [8, -6], size: [4, 4, 4], elevation: 3, facing: 70, material: hedge}
  - {at: [19, -4], size: [0.7, 3, 0.7]}
  - {at: [19, -4], size: [5, 5, 5], elevation: 3, facing: 15, material: hedge}
  - {at: [70, -5], size: [0.7, 3, 0.7]}
  - {at: [70, -5], size: [6, 6, 6], elevation: 3, facing: 50, material: hedge}
  - {at: [83, -6], size: [0.7, 3, 0.7]}
  - {at: [83, -6], size: [4, 4, 4], elevation: 3, facing: 85, material: hedge}
  - {at: [94, 6], size: [0.7, 3, 0.7]}
  - {at: [94, 6], size: [5, 5, 5], elevation: 3, facing: 30, material: hedge}
  - {at: [93, 26], size: [0.7, 3, 0.7]}
  - {at: [93, 26], size: [6, 6, 6], elevation: 3, facing: 65, material: hedge}
  - {at: [95, 44], size: [0.7, 3, 0.7]}
  - {at: [95, 44], size: [4, 4, 4], elevation: 3, facing: 10, material: hedge}
  - {at: [93, 64], size: [0.7, 3, 0.7]}
  - {at: [93, 64], size: [5, 5, 5], elevation: 3, facing: 45, material: hedge}
  - {at: [66, 77], size: [0.7, 3, 0.7]}
  - {at: [66, 77], size: [6, 6, 6], elevation: 3, facing: 80, material: hedge}
  - {at: [44, 78], size: [0.7, 3, 0.7]}
  - {at: [44, 78], size: [4, 4, 4], elevation: 3, facing: 25, material: hedge}
  - {at: [20, 77], size: [0.7, 3, 0.7]}
  - {at: [20, 77], size: [5, 5, 5], elevation: 3, facing: 60, material: hedge}
  - {at: [-5, 66], size: [0.7, 3, 0.7]}
  - {at: [-5, 66], size: [6, 6, 6], elevation: 3, facing: 5, material: hedge}
  # The stands.
  - {at: [-1, 36], size: [2, 2, 24], material: plaster, roof: blue}
  - {at: [44, -1], size: [32, 2, 2], material: plaster, roof: blue}
  - {at: [-3, 36], size: [2, 3, 24], material: plaster, roof: blue}
  - {at: [44, -3], size: [32, 3, 2], material: plaster, roof: blue}
  - {at: [-5, 36], size: [2, 4, 24], material: plaster, roof: blue}
  - {at: [44, -5], size: [32, 4, 2], material: plaster, roof: blue}
  - {at: [-7, 36], size: [2, 5, 24], material: plaster, roof: blue}
  - {at: [44, -7], size: [32, 5, 2], material: plaster, roof: blue}

maze:
  size: [22, 18]
  cell: 4
  legend:
    H: {material: hedge, height: 1.5}
    G: {material: grass, height: 0.8}   # the islands
    a: {material: asphalt, height: 0}
    t: {material: tiles, height: 0}     # the finish line
  blocks: |
    HHHHHHHHHHHHHHHHHHHHHH
    HaaaaaaaaaaaaaaaaaaaaH
    HaaaaaaaaaaaaaaaaaaaaH
    HaaaaaaaaaaaaaaaaaaaaH
    HaaaaaaaaaaaaaaaaaaaaH
    HaaaaGGGGGGGGGGGGaaaaH
    HaaaaGaaaaaaaaaaGaaaaH
    HaaaaGaaaaaaaaaaGaaaaH
    HaaaaGaaaaaaaaaaGaaaaH
    HaaaaGaaaaaaaaaaGaaaaH
    HttttGaaaaGGaaaaGaaaaH
    HaaaaGaaaaGGaaaaGaaaaH
    HaaaaGaaaaGGaaaaGaaaaH
    HaaaaaaaaaGGaaaaaaaaaH
    HaaaaaaaaaGGaaaaaaaaaH
    HaaaaaaaaaGGaaaaaaaaaH
    HaaaaaaaaaGGaaaaaaaaaH
    HHHHHHHHHHHHHHHHHHHHHH
