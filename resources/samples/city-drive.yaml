# The classic chase camera, trailing a car through a city at night. Drive to the north-east corner.
# The camera keys lift the view over the roofs. `mazewright generate city --size 15x15 --seed 3` lays out these towers.
mazewright: 1
name: "City drive"

# The body is low, so that the camera sees over it.
player: {at: [40, 80], facing: 0, mover: car, camera: follow, radius: 0.6, height: 0.7, eye_height: 0.6}

physics: {tick_rate: 30}

movers:
  # `steer` is in degrees a metre: the car turns only while it rolls, on a circle 14.3 m in radius.
  car:
    accel: 14.0625
    brake: 28.125
    steer: 4
    max_speed: 46.875
    max_reverse: 3.75
    overspeed_drag: 1.538799   # 5% a tick
    friction: 5.625
    crash_keep: 0.25

cameras:
  # Beyond the leash it closes a sixteenth of the gap in each tick. Within it, it coasts.
  follow:
    fov: 90
    near: 1
    leash: 4
    catch_up: 1.875
    coast: 3.160815            # 10% a tick
    climb: 7.5
    height: 0.75
    min_height: 0.75
    max_height: 32

environment: {sky: night, floor: asphalt, fog: [32, 64], fog_color: "#000000"}

exits:
  - {id: depot, at: [232, 8], radius: 6}

# Lots are 16 m apart, and one in five is built on.
boxes:
  - {at: [40, 8], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [88, 8], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [24, 24], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [40, 24], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [120, 24], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [184, 24], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [24, 40], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [152, 40], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [24, 56], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [56, 56], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [168, 56], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [8, 72], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [168, 72], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [232, 72], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [168, 88], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [216, 88], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [56, 104], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [168, 104], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [232, 104], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [232, 120], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [8, 136], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [8, 152], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [56, 152], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [200, 152], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [216, 152], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [56, 168], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [120, 168], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [232, 168], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [40, 184], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [88, 184], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [104, 184], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [136, 184], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [232, 184], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [24, 200], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [72, 200], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [152, 200], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [200, 200], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [216, 200], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [24, 216], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [40, 216], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [88, 216], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [120, 216], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [216, 216], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [56, 232], size: [8, 16, 8], material: facade, roof: roof}
  - {at: [72, 232], size: [8, 16, 8], material: facade, roof: roof}

maze:
  size: [15, 15]
  cell: 16
  legend:
    B: {material: concrete, height: 1}   # the barrier round the city
  walls: |
    +B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    + + + + + + + + + + + + + + + +
    B                             B
    +B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+
