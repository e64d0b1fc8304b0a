# The classic chase camera, trailing a car through a city at night. Drive to the depot in the north-east corner.
# The camera keys lift the view over the roofs.
mazewright: 2
name: "City Drive"

# The body is low, so that the camera sees over it. `step` lets it roll over the lines on the road.
player: {at: [40, 80], facing: 0, mover: car, camera: follow, radius: 0.6, height: 0.7, eye_height: 0.6, step: 0.1}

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

environment: {sky: night, floor: asphalt, fog: [50, 130], fog_color: "#141426", ambient: "#484860"}

materials:
  flats: {color: "#ffc9a0", texture: facade, scale: 4, glow: 0.3}
  offices: {color: "#a0c8ff", texture: facade, scale: 4, glow: 0.3}
  paint: {color: "#f0d060", glow: 0.5}
  lamp: {color: "#ffe6b0", glow: 1.6}
  neon: {color: "#50ffb0", glow: 1.4}

exits:
  - {id: depot, at: [232, 8], radius: 6}

boxes:
  - {id: depot-sign, at: [232, 8], size: [15, 1, 15], elevation: 6, material: neon, roof: roof}
  - {at: [239.4, 0.6], size: [1, 6, 1], material: metal}
  - {at: [225, 0.6], size: [1, 6, 1], material: metal}
  - {at: [239.4, 15], size: [1, 6, 1], material: metal}
  # Each block is 32 m wide, between streets of 16 m.
  - {at: [10, 32], size: [12, 20, 24], material: offices, roof: roof}
  - {at: [22, 32], size: [12, 28, 24], material: flats, roof: roof}
  - {at: [106, 32], size: [12, 8, 24], material: flats, roof: roof}
  - {at: [118, 32], size: [12, 20, 24], material: facade, roof: roof}
  - {at: [160, 26], size: [24, 28, 12], material: flats, roof: roof}
  - {at: [160, 38], size: [24, 16, 12], material: facade, roof: roof}
  - {at: [208, 26], size: [24, 16, 12], material: flats, roof: roof}
  - {at: [208, 38], size: [24, 12, 12], material: facade, roof: roof}
  - {at: [10, 80], size: [12, 16, 24], material: facade, roof: roof}
  - {at: [22, 80], size: [12, 12, 24], material: offices, roof: roof}
  - {at: [58, 80], size: [12, 16, 24], material: offices, roof: roof}
  - {at: [70, 80], size: [12, 8, 24], material: facade, roof: roof}
  - {at: [112, 74], size: [24, 28, 12], material: facade, roof: roof}
  - {at: [112, 86], size: [24, 12, 12], material: offices, roof: roof}
  - {at: [154, 80], size: [12, 16, 24], material: flats, roof: roof}
  - {at: [166, 80], size: [12, 8, 24], material: offices, roof: roof}
  - {at: [208, 74], size: [24, 28, 12], material: flats, roof: roof}
  - {at: [208, 86], size: [24, 16, 12], material: offices, roof: roof}
  - {at: [10, 128], size: [12, 28, 24], material: offices, roof: roof}
  - {at: [22, 128], size: [12, 16, 24], material: facade, roof: roof}
  - {at: [64, 122], size: [24, 12, 12], material: offices, roof: roof}
  - {at: [64, 134], size: [24, 16, 12], material: flats, roof: roof}
  - {at: [112, 122], size: [24, 8, 12], material: flats, roof: roof}
  - {at: [112, 134], size: [24, 20, 12], material: facade, roof: roof}
  - {at: [208, 122], size: [24, 16, 12], material: facade, roof: roof}
  - {at: [208, 134], size: [24, 12, 12], material: offices, roof: roof}
  - {at: [10, 176], size: [12, 12, 24], material: flats, roof: roof}
  - {at: [22, 176], size: [12, 20, 24], material: offices, roof: roof}
  - {at: [112, 170], size: [24, 20, 12], material: flats, roof: roof}
  - {at: [112, 182], size: [24, 16, 12], material: offices, roof: roof}
  - {at: [154, 176], size: [12, 8, 24], material: offices, roof: roof}
  - {at: [166, 176], size: [12, 12, 24], material: flats, roof: roof}
  - {at: [208, 170], size: [24, 8, 12], material: facade, roof: roof}
  - {at: [208, 182], size: [24, 16, 12], material: flats, roof: roof}
  - {at: [10, 224], size: [12, 8, 24], material: offices, roof: roof}
  - {at: [22, 224], size: [12, 28, 24], material: facade, roof: roof}
  - {at: [64, 218], size: [24, 16, 12], material: facade, roof: roof}
  - {at: [64, 230], size: [24, 28, 12], material: flats, roof: roof}
  - {at: [106, 224], size: [12, 16, 24], material: offices, roof: roof}
  - {at: [118, 224], size: [12, 12, 24], material: facade, roof: roof}
  - {at: [160, 218], size: [24, 16, 12], material: facade, roof: roof}
  - {at: [160, 230], size: [24, 12, 12], material: flats, roof: roof}
  - {at: [208, 218], size: [24, 16, 12], material: offices, roof: roof}
  - {at: [208, 230], size: [24, 20, 12], material: flats, roof: roof}
  # Trees in the parks.
  - {at: [52, 21], size: [0.6, 3, 0.6]}
  - {at: [52, 21], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [76, 20], size: [0.6, 3, 0.6]}
  - {at: [76, 20], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [53, 43], size: [0.6, 3, 0.6]}
  - {at: [53, 43], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [76, 42], size: [0.6, 3, 0.6]}
  - {at: [76, 42], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [148, 117], size: [0.6, 3, 0.6]}
  - {at: [148, 117], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [172, 116], size: [0.6, 3, 0.6]}
  - {at: [172, 116], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [149, 139], size: [0.6, 3, 0.6]}
  - {at: [149, 139], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [172, 138], size: [0.6, 3, 0.6]}
  - {at: [172, 138], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [52, 165], size: [0.6, 3, 0.6]}
  - {at: [52, 165], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [76, 164], size: [0.6, 3, 0.6]}
  - {at: [76, 164], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [53, 187], size: [0.6, 3, 0.6]}
  - {at: [53, 187], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  - {at: [76, 186], size: [0.6, 3, 0.6]}
  - {at: [76, 186], size: [4, 4, 4], elevation: 3, facing: 30, material: hedge}
  # A street lamp at each crossing.
  - {at: [31, 17], size: [0.3, 7, 0.3], material: metal}
  - {at: [32, 16], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [79, 17], size: [0.3, 7, 0.3], material: metal}
  - {at: [80, 16], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [127, 17], size: [0.3, 7, 0.3], material: metal}
  - {at: [128, 16], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [175, 17], size: [0.3, 7, 0.3], material: metal}
  - {at: [176, 16], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [31, 65], size: [0.3, 7, 0.3], material: metal}
  - {at: [32, 64], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [79, 65], size: [0.3, 7, 0.3], material: metal}
  - {at: [80, 64], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [127, 65], size: [0.3, 7, 0.3], material: metal}
  - {at: [128, 64], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [175, 65], size: [0.3, 7, 0.3], material: metal}
  - {at: [176, 64], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [223, 65], size: [0.3, 7, 0.3], material: metal}
  - {at: [224, 64], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [31, 113], size: [0.3, 7, 0.3], material: metal}
  - {at: [32, 112], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [79, 113], size: [0.3, 7, 0.3], material: metal}
  - {at: [80, 112], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [127, 113], size: [0.3, 7, 0.3], material: metal}
  - {at: [128, 112], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [175, 113], size: [0.3, 7, 0.3], material: metal}
  - {at: [176, 112], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [223, 113], size: [0.3, 7, 0.3], material: metal}
  - {at: [224, 112], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [31, 161], size: [0.3, 7, 0.3], material: metal}
  - {at: [32, 160], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [79, 161], size: [0.3, 7, 0.3], material: metal}
  - {at: [80, 160], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [127, 161], size: [0.3, 7, 0.3], material: metal}
  - {at: [128, 160], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [175, 161], size: [0.3, 7, 0.3], material: metal}
  - {at: [176, 160], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [223, 161], size: [0.3, 7, 0.3], material: metal}
  - {at: [224, 160], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [31, 209], size: [0.3, 7, 0.3], material: metal}
  - {at: [32, 208], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [79, 209], size: [0.3, 7, 0.3], material: metal}
  - {at: [80, 208], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [127, 209], size: [0.3, 7, 0.3], material: metal}
  - {at: [128, 208], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [175, 209], size: [0.3, 7, 0.3], material: metal}
  - {at: [176, 208], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}
  - {at: [223, 209], size: [0.3, 7, 0.3], material: metal}
  - {at: [224, 208], size: [0.5, 0.25, 3.4], elevation: 7, facing: 45, material: lamp}

lights:
  - {at: [232, 8], elevation: 5, color: "#70ffc0", brightness: 2, range: 30}
  - {at: [34, 14], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [82, 14], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [130, 14], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [178, 14], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [34, 62], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [82, 62], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [130, 62], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [178, 62], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [226, 62], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [34, 110], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [82, 110], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [130, 110], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [178, 110], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [226, 110], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [34, 158], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [82, 158], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [130, 158], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [178, 158], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [226, 158], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [34, 206], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [82, 206], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [130, 206], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [178, 206], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}
  - {at: [226, 206], elevation: 6.5, color: "#ffd49a", brightness: 2.2, range: 36}

maze:
  size: [30, 30]
  cell: 8
  legend:
    B: {material: concrete, height: 1}   # the barrier round the city
    L: {material: paint, height: 0.02}   # the middle of a street
    p: {material: concrete, height: 0}   # pavement
    g: {material: grass, height: 0}
    w: {material: water, height: 0}
  walls: |
    +B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+
    B                                                           B
    +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +
    B                                                           B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B                                                           B
    +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +
    B                                                           B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B                                                           B
    +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +
    B                                                           B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B                                                           B
    +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +
    B                                                           B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B                                                           B
    +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +L+L+L+L+ + +
    B                                                           B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    + + + + + + + + + + + + + + + + + + + + + + + + + + + + + + +
    B         L           L           L           L           L B
    +B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+B+
  blocks: |
    ..............................
    ..............................
    pppp..gggg..pppp..pppp..pppp..
    pppp..gwwg..pppp..pppp..pppp..
    pppp..gwwg..pppp..pppp..pppp..
    pppp..gggg..pppp..pppp..pppp..
    ..............................
    ..............................
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
    ..............................
    ..............................
    pppp..pppp..pppp..gggg..pppp..
    pppp..pppp..pppp..gwwg..pppp..
    pppp..pppp..pppp..gwwg..pppp..
    pppp..pppp..pppp..gggg..pppp..
    ..............................
    ..............................
    pppp..gggg..pppp..pppp..pppp..
    pppp..gwwg..pppp..pppp..pppp..
    pppp..gwwg..pppp..pppp..pppp..
    pppp..gggg..pppp..pppp..pppp..
    ..............................
    ..............................
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
    pppp..pppp..pppp..pppp..pppp..
