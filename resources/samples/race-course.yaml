# The two classic fixed-step craft, on one circuit. Drive two laps, clockwise, before the time is up.
#   drift  is a point mass: turning does not change its velocity, so turn round and thrust to slow down.
#   racer  always moves the way that it points, and `back` brakes it.
# Change the player's `mover` to try the other one. Both are tuned below.
mazewright: 2
name: "Race course"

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

environment: {sky: day, floor: asphalt, fog: [60, 220]}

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
  - {id: gantry, at: [12, 42], size: [18, 1.2, 1.2], elevation: 6, material: metal}
  # Slanted barriers, which turn a craft that runs wide.
  - {at: [7.5, 7.5], size: [10, 1, 0.5], facing: 315, material: concrete}
  - {at: [80.5, 7.5], size: [10, 1, 0.5], facing: 45, material: concrete}
  - {at: [80.5, 64.5], size: [10, 1, 0.5], facing: 315, material: concrete}
  - {at: [51.5, 64.5], size: [10, 1, 0.5], facing: 45, material: concrete}
  - {at: [36.5, 64.5], size: [10, 1, 0.5], facing: 315, material: concrete}
  - {at: [7.5, 64.5], size: [10, 1, 0.5], facing: 45, material: concrete}
  # Timing towers on the islands.
  - {at: [22, 22], size: [4, 8, 4], elevation: 0.8, material: facade, roof: roof}
  - {at: [44, 54], size: [4, 12, 4], elevation: 0.8, material: facade, roof: roof}

maze:
  size: [22, 18]
  cell: 4
  legend:
    H: {material: hedge, height: 1.5}
    G: {material: grass, height: 0.8}   # the islands
    t: {material: tiles, height: 0}     # the finish line
  blocks: |
    HHHHHHHHHHHHHHHHHHHHHH
    H....................H
    H....................H
    H....................H
    H....................H
    H....GGGGGGGGGGGG....H
    H....G..........G....H
    H....G..........G....H
    H....G..........G....H
    H....G..........G....H
    HttttG....GG....G....H
    H....G....GG....G....H
    H....G....GG....G....H
    H.........GG.........H
    H.........GG.........H
    H.........GG.........H
    H.........GG.........H
    HHHHHHHHHHHHHHHHHHHHHH
