# The two classic fixed-step craft, on one course. Reach the finish, in the north-east corner.
#   drift  is a point mass: turning does not change its velocity, so turn round and thrust to slow down.
#   racer  always moves the way that it points, and `back` brakes it.
# Change the player's `mover` to try the other one. Both are tuned below.
mazewright: 1
name: "Race course"

player: {at: [12, 60], facing: 0, mover: drift, camera: follow, radius: 0.6, height: 1.2, eye_height: 1}

physics: {tick_rate: 20}

movers:
  # 114.591559 degrees a second is a tenth of a radian in each tick.
  drift: {thrust: 4, drag: 0, turn_rate: 114.591559, max_speed: none}
  racer: {accel: 4, turn_rate: 114.591559, max_speed: none}

cameras:
  follow: {leash: 5, catch_up: 2.5, height: 3.5}

environment: {sky: day, floor: asphalt, fog: [60, 220]}

targets:
  # Bonuses over the bends.
  - {id: first-bend, at: [24, 10], elevation: 2.5, radius: 0.8, required: false}
  - {id: second-bend, at: [48, 62], elevation: 2.5, radius: 0.8, required: false}

exits:
  - {id: finish, at: [60, 12], radius: 6}

boxes:
  # Gantries over the start and the finish.
  - {at: [3.5, 52], size: [1, 6, 1], material: metal}
  - {at: [20.5, 52], size: [1, 6, 1], material: metal}
  - {id: start-gantry, at: [12, 52], size: [18, 1.2, 1.2], elevation: 6, material: metal}
  - {at: [51.5, 18], size: [1, 6, 1], material: metal}
  - {at: [68.5, 18], size: [1, 6, 1], material: metal}
  - {id: finish-gantry, at: [60, 18], size: [18, 1.2, 1.2], elevation: 6, material: metal}
  # Slanted barriers, which turn a craft that runs wide.
  - {at: [7.5, 7.5], size: [10, 1, 0.5], facing: 315, material: concrete}
  - {at: [40.5, 7.5], size: [10, 1, 0.5], facing: 45, material: concrete}
  - {at: [31.5, 64.5], size: [10, 1, 0.5], facing: 45, material: concrete}
  - {at: [64.5, 64.5], size: [10, 1, 0.5], facing: 315, material: concrete}
  # A timing tower on each island.
  - {at: [24, 34], size: [4, 8, 4], elevation: 0.8, material: facade, roof: roof}
  - {at: [48, 38], size: [4, 12, 4], elevation: 0.8, material: facade, roof: roof}

maze:
  size: [18, 18]
  cell: 4
  legend:
    H: {material: hedge, height: 1.5}
    G: {material: grass, height: 0.8}   # the islands
    t: {material: tiles, height: 0}     # the start and the finish
  blocks: |
    HHHHHHHHHHHHHHHHHH
    H..........GGttttH
    H..........GGttttH
    H..........GGttttH
    H..........GGttttH
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    H....GG....GG....H
    HttttGG..........H
    H....GG..........H
    H....GG..........H
    H....GG..........H
    HHHHHHHHHHHHHHHHHH
