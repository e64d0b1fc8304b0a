# Jump the chasm, climb the terraces and the tower, and shoot the beacons on the way. Space jumps.
# In `heights`, a digit counts rises of 0.25 m up, a capital counts them down, and _ is a hole.
mazewright: 2
name: "Watchtower"

player: {at: [5, 15], facing: 0, step: 0.4, jump: 1}

environment: {sky: day, floor: grass, fog: [40, 140]}

targets:
  - {id: pond-beacon, at: [19, 13], elevation: 1.2}
  - {id: terrace-beacon, at: [3, 3], patrol: {path: [[9, 3]], speed: 1.2}}
  - {id: tower-beacon, at: [21, 1.5], storey: 1}

exits:
  - {id: lookout, at: [21, 1], storey: 2}

ramps:
  - {id: terrace-stairs, at: [3, 7], size: [2, 1.5, 2], facing: 0, steps: 7, material: stone}
  - {id: bridge-stairs, at: [12, 3], size: [2, 1.75, 4], facing: 90, steps: 9, material: stone}
  - {id: tower-stairs, at: [20, 7], size: [2, 3.25, 4], facing: 270, storey: 1, steps: 16}
  - {id: pond-ramp, at: [15, 13], size: [2, 1, 2], facing: 270, material: sand}

boxes:
  - {id: crate, at: [9, 6.6], size: [1, 0.8, 1], facing: 12}

maze:
  size: [12, 9]
  material: stone
  legend:
    R: {material: wood, height: 1.1}
    P: {height: 1.2}
    w: {material: water, height: 0}
    s: {material: sand, height: 0}
    t: {material: tiles, height: 0}
    d: {material: wood, height: 0}
  walls: |
    +P+P+P+P+P+P+P+P+-+-+-+-+
    P               |       |
    + + + + + + + + + + + + +
    P               |       |
    + + + + + + + + + + + + +
    P               |       |
    +R+ +R+R+ + + + + + + + +
    P               |       |
    + + + + + + + + +-+ +-+-+
    P                       P
    + + + + + + + + + + + + +
    P                       P
    + + + + + + + + + + + + +
    P                       P
    + + + + + + + + + + + + +
    P                       P
    + + + + + + + + + + + + +
    P                       P
    +P+P+P+P+P+P+P+P+P+P+P+P+
  blocks: |
    ttttttt.tttt
    ttttttt.tttt
    ttttttt.tttt
    ........tttt
    ............
    .......sssss
    .......swwws
    .......swwws
    .......sssss
  heights: |
    6666666.....
    6666666.....
    6666666.....
    ............
    ............
    ______......
    .....__DDDD.
    ......_.DDD.
    ......_.....

storeys:
  - walls: |
      + + + + + + + + +-+-+-+-+
                      |       |
      + + + + + + + +R+ + + + +
                              R
      + + + + + + + +R+ + + + +
                      |       |
      + + + + + + + + + + + + +
                      |       |
      + + + + + + + + +-+-+-+-+

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +
    blocks: |
      ........dddd
      .......ddddd
      ........dddd
      ........dddd
      ............
      ............
      ............
      ............
      ............
    heights: |
      ________....
      _______.....
      ________....
      ________....
      ____________
      ____________
      ____________
      ____________
      ____________
  - walls: |
      + + + + + + + + +P+P+P+P+
                      P       P
      + + + + + + + + + + + + +
                      P       P
      + + + + + + + + + + + + +
                      P       P
      + + + + + + + + + +R+R+ +
                      P     R P
      + + + + + + + + +P+P+P+P+

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +

      + + + + + + + + + + + + +
    blocks: |
      ........tttt
      ........tttt
      ........tttt
      ........t..t
      ............
      ............
      ............
      ............
      ............
    heights: |
      ________....
      ________....
      ________....
      ________.__.
      ____________
      ____________
      ____________
      ____________
      ____________
