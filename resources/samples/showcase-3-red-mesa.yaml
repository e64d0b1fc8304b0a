# Three laps of a figure of eight: under the bridge, over the ford, up through the mesa and down to the oasis.
# All that stands beside the road is too tall to land on, so no jump leaves the car stuck.
mazewright: 2
name: Red Mesa Eight
time_limit: 90
race: {checkpoints: [canyon, ford, summit, oasis, south-straight, finish], laps: 3}
player: {at: [62, 82], facing: 0, mover: car, camera: follow, radius: 0.8, height: 1, eye_height: 0.9, step: 0.2}
movers:
  car: {accel: 11, brake: 20, steer: 7, max_speed: 19, max_reverse: 5, crash_keep: 0.6}
cameras:
  follow: {fov: 75, leash: 6, catch_up: 3, height: 2}
environment: {sky: day, floor: sand, fog: [110, 330], lighting: full, ambient: "#7a5a50", sun_heading: 215, sun_height: 40}
materials:
  blue: {color: "#2f8fe0", texture: plaster}
  cactus: {color: "#58b050", texture: plaster}
  chequer: {texture: tiles, scale: 4}
  red: {color: "#ec3a2c", texture: plaster}
  rock: {color: "#f0804e", texture: stone, scale: 7, glow: 0.15}
  white: {color: "#ffffff", glow: 0.2}
  yellow: {color: "#ffcf30", glow: 0.2}
boxes:
  - {id: bridge, at: [62, 46], size: [12, 0.5, 12], elevation: 3.5, material: white, roof: asphalt}
  - {id: box-xdnmq, at: [62, 39.75], size: [12, 1.8, 0.5], elevation: 3.5, material: red}
  - {id: box-qvgjt, at: [62, 52.25], size: [12, 1.8, 0.5], elevation: 3.5, material: red}
  - {id: gantry, at: [62, 70], size: [14, 1.3, 0.6], elevation: 6.2, material: blue}
  - {id: box-mjmmt, at: [55.5, 70], size: [0.7, 6.5, 0.7], material: white}
  - {id: box-qrpzg, at: [68.5, 70], size: [0.7, 6.5, 0.7], material: white}
  - {id: rock-arch, at: [110, 26], size: [20, 2.5, 5], elevation: 6.5, material: rock, roof: sand}
  - {id: box-tkrhq, at: [102, 26], size: [4, 6.5, 6], material: rock, roof: sand}
  - {id: awning, at: [74.5, 76], size: [8, 0.3, 19], elevation: 8.5, material: red}
  - {id: box-dszgn, at: [78, 67], size: [0.4, 8.5, 0.4], material: white}
  - {id: box-frkvs, at: [78, 85], size: [0.4, 8.5, 0.4], material: white}
  - {id: wall-fbwzb, at: [59, 11], size: [0.2, 3, 8.685], facing: 45, material: red}
  - {id: wall-mhkzx, at: [113, 11], size: [0.2, 3, 8.685], facing: 135, material: red}
  - {id: wall-zmgkc, at: [113, 49], size: [0.2, 3, 8.685], facing: 225, material: red}
  - {id: wall-djcng, at: [11, 43], size: [0.2, 3, 8.685], facing: 225, material: red}
  - {id: wall-vxqnm, at: [11, 93], size: [0.2, 3, 8.685], facing: 135, material: red}
  - {id: wall-qmbkk, at: [65, 93], size: [0.2, 3, 8.685], facing: 45, material: red}
  - {id: box-zqhkd, at: [27, 65], size: [0.45, 6, 0.45], group: group-jkmsk}
  - {id: box-kxnwz, at: [27, 65], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-jkmsk}
  - {id: box-hhmsk, at: [27, 65], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-jkmsk}
  - {id: box-wpfhp, at: [27, 65], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-jkmsk}
  - {id: box-jfpbz, at: [33, 61], size: [0.45, 6, 0.45], group: group-rrbhb}
  - {id: box-swdzs, at: [33, 61], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-rrbhb}
  - {id: box-hmtjf, at: [33, 61], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-rrbhb}
  - {id: box-nzkgd, at: [33, 61], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-rrbhb}
  - {id: box-ttcdx, at: [50, 66], size: [0.45, 6, 0.45], group: group-qqdbw}
  - {id: box-rpsxp, at: [50, 66], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-qqdbw}
  - {id: box-ccsbf, at: [50, 66], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-qqdbw}
  - {id: box-hsgxm, at: [50, 66], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-qqdbw}
  - {id: box-fhznm, at: [47, 76], size: [0.45, 6, 0.45], group: group-hpmhs}
  - {id: box-mhrpm, at: [47, 76], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-hpmhs}
  - {id: box-gtmdf, at: [47, 76], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-hpmhs}
  - {id: box-qhnxz, at: [47, 76], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-hpmhs}
  - {id: box-xcvcz, at: [29, 77], size: [0.45, 6, 0.45], group: group-bqtqn}
  - {id: box-prczb, at: [29, 77], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-bqtqn}
  - {id: box-hxxgs, at: [29, 77], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-bqtqn}
  - {id: box-rrwwr, at: [29, 77], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-bqtqn}
  - {id: box-cjmnx, at: [53, 71], size: [0.45, 6, 0.45], group: group-dscmr}
  - {id: box-qdkzb, at: [53, 71], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-dscmr}
  - {id: box-kzrjz, at: [53, 71], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-dscmr}
  - {id: box-rsbpt, at: [53, 71], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-dscmr}
  - {id: box-tsksn, at: [42, 61], size: [0.45, 6, 0.45], group: group-phxgd}
  - {id: box-jdgvr, at: [42, 61], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-phxgd}
  - {id: box-wtfjd, at: [42, 61], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-phxgd}
  - {id: box-cvnxm, at: [42, 61], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-phxgd}
  - {id: box-vtcvg, at: [38, 79], size: [0.45, 6, 0.45], group: group-dkwtx}
  - {id: box-zkspd, at: [38, 79], size: [5, 0.15, 0.8], elevation: 5.8, material: cactus, group: group-dkwtx}
  - {id: box-rfhjn, at: [38, 79], size: [5, 0.15, 0.8], facing: 60, elevation: 6, material: cactus, group: group-dkwtx}
  - {id: box-qhczb, at: [38, 79], size: [5, 0.15, 0.8], facing: 120, elevation: 6.2, material: cactus, group: group-dkwtx}
  - {id: box-chzfm, at: [86, 92], size: [0.6, 6, 0.6], material: cactus, group: group-dqcvv}
  - {id: box-wbwnd, at: [86, 92], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-dqcvv}
  - {id: box-sbrts, at: [85, 92], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-dqcvv}
  - {id: box-hjxvc, at: [87, 92], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-dqcvv}
  - {id: box-cbzpm, at: [73, 59], size: [0.6, 6, 0.6], material: cactus, group: group-vkfcv}
  - {id: box-djhsj, at: [73, 59], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-vkfcv}
  - {id: box-sfznt, at: [72, 59], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-vkfcv}
  - {id: box-dppwx, at: [74, 59], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-vkfcv}
  - {id: box-xctbg, at: [4, 56], size: [0.6, 6, 0.6], material: cactus, group: group-rpjjh}
  - {id: box-kgmkh, at: [4, 56], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-rpjjh}
  - {id: box-hkzpb, at: [3, 56], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-rpjjh}
  - {id: box-stvxj, at: [5, 56], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-rpjjh}
  - {id: box-ztgrd, at: [4, 80], size: [0.6, 6, 0.6], material: cactus, group: group-mrsqn}
  - {id: box-qxrkg, at: [4, 80], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-mrsqn}
  - {id: box-cpjzw, at: [3, 80], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-mrsqn}
  - {id: box-jfhwh, at: [5, 80], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-mrsqn}
  - {id: box-nmcns, at: [24, 100], size: [0.6, 6, 0.6], material: cactus, group: group-ttqxh}
  - {id: box-vgsjf, at: [24, 100], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-ttqxh}
  - {id: box-chqms, at: [23, 100], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-ttqxh}
  - {id: box-qmfcn, at: [25, 100], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-ttqxh}
  - {id: box-mzkvn, at: [50, 100], size: [0.6, 6, 0.6], material: cactus, group: group-rxgmg}
  - {id: box-sdrnp, at: [50, 100], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-rxgmg}
  - {id: box-jqfqk, at: [49, 100], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-rxgmg}
  - {id: box-gdtrh, at: [51, 100], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-rxgmg}
  - {id: box-khdzs, at: [120, 56], size: [0.6, 6, 0.6], material: cactus, group: group-zwthb}
  - {id: box-thvnf, at: [120, 56], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-zwthb}
  - {id: box-txbpv, at: [119, 56], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-zwthb}
  - {id: box-qvhzq, at: [121, 56], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-zwthb}
  - {id: box-pbwpq, at: [100, 96], size: [0.6, 6, 0.6], material: cactus, group: group-ptbsj}
  - {id: box-cktdg, at: [100, 96], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-ptbsj}
  - {id: box-dkxfs, at: [99, 96], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-ptbsj}
  - {id: box-mjvnc, at: [101, 96], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-ptbsj}
  - {id: box-vqksv, at: [72, 22], size: [0.6, 6, 0.6], material: cactus, group: group-phpbv}
  - {id: box-zpggr, at: [72, 22], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-phpbv}
  - {id: box-qkfgx, at: [71, 22], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-phpbv}
  - {id: box-npzrf, at: [73, 22], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-phpbv}
  - {id: box-nrddx, at: [50, 36], size: [0.6, 6, 0.6], material: cactus, group: group-vvfkq}
  - {id: box-jcgwr, at: [50, 36], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-vvfkq}
  - {id: box-tpvpc, at: [49, 36], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-vvfkq}
  - {id: box-xbqmb, at: [51, 36], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-vvfkq}
  - {id: box-rvssd, at: [6, 36], size: [0.6, 6, 0.6], material: cactus, group: group-fnvvk}
  - {id: box-rdhxs, at: [6, 36], size: [2.4, 0.45, 0.45], elevation: 2.6, material: cactus, group: group-fnvvk}
  - {id: box-qvgtt, at: [5, 36], size: [0.45, 1.2, 0.45], elevation: 3, material: cactus, group: group-fnvvk}
  - {id: box-nzfxs, at: [7, 36], size: [0.45, 1.7, 0.45], elevation: 3, material: cactus, group: group-fnvvk}
  - {id: box-cpnfz, at: [54, 82], size: [0.15, 5, 0.15], material: white, group: group-ccmns}
  - {id: box-qsjbc, at: [54.7, 82], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-ccmns}
  - {id: box-kmdrg, at: [55, 76], size: [0.15, 5, 0.15], material: white, group: group-dvhdh}
  - {id: box-rcqzd, at: [55.7, 76], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-dvhdh}
  - {id: box-vhkkw, at: [55, 63], size: [0.15, 5, 0.15], material: white, group: group-gdcrt}
  - {id: box-pfgtq, at: [55.7, 63], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-gdcrt}
  - {id: box-pfhtg, at: [55, 58], size: [0.15, 5, 0.15], material: white, group: group-sbzfk}
  - {id: box-rsjsf, at: [55.7, 58], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-sbzfk}
  - {id: box-vjzqn, at: [70, 63], size: [0.15, 5, 0.15], material: white, group: group-tvzjj}
  - {id: box-fcnsg, at: [70.7, 63], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-tvzjj}
  - {id: box-rpxsr, at: [70, 58], size: [0.15, 5, 0.15], material: white, group: group-bvwqx}
  - {id: box-dsbsx, at: [70.7, 58], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-bvwqx}
  - {id: box-sdcvh, at: [22, 82], size: [0.15, 5, 0.15], material: white, group: group-jxcrp}
  - {id: box-fkqwp, at: [22.7, 82], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-jxcrp}
  - {id: box-frhpj, at: [34, 82], size: [0.15, 5, 0.15], material: white, group: group-xwghj}
  - {id: box-rqdmx, at: [34.7, 82], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-xwghj}
  - {id: box-jtwcq, at: [44, 82], size: [0.15, 5, 0.15], material: white, group: group-pvcmq}
  - {id: box-xdbdt, at: [44.7, 82], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-pvcmq}
  - {id: box-dxxpm, at: [6, 66], size: [0.15, 5, 0.15], material: white, group: group-qvmfz}
  - {id: box-rbccz, at: [6.7, 66], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-qvmfz}
  - {id: box-xpfqx, at: [6, 72], size: [0.15, 5, 0.15], material: white, group: group-svksh}
  - {id: box-rchrc, at: [6.7, 72], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-svksh}
  - {id: box-sdzmn, at: [118, 40], size: [0.15, 5, 0.15], material: white, group: group-kffxh}
  - {id: box-djdtx, at: [118.7, 40], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-kffxh}
  - {id: box-kpqbw, at: [118, 48], size: [0.15, 5, 0.15], material: white, group: group-jhxbp}
  - {id: box-nvkjm, at: [118.7, 48], size: [1.3, 2.2, 0.05], elevation: 2.7, material: yellow, group: group-jhxbp}
  - {id: box-bfzzm, at: [71.5, 76], size: [2, 3.5, 18], material: white, roof: blue}
  - {id: box-xzgfb, at: [73.5, 76], size: [2, 4.3, 18], material: white, roof: blue}
  - {id: box-qwhbg, at: [75.5, 76], size: [2, 5.1, 18], material: white, roof: blue}
  - {id: box-fgnvn, at: [77.5, 76], size: [2, 5.9, 18], material: white, roof: blue}
  - {id: box-mhqhp, at: [70.45, 76], size: [0.1, 1.6, 17], elevation: 1.5, material: red}
  - {id: box-jmxtg, at: [94, 46], size: [0.5, 1.4, 13], elevation: 6.5, material: yellow}
  - {id: box-ggjvf, at: [78, 46], size: [0.5, 1.4, 13], elevation: 4.5, material: blue}
  - {id: box-kphrk, at: [46, 46], size: [0.5, 1.4, 13], elevation: 4.5, material: yellow}
  - {id: box-vgvhs, at: [76, 14], size: [0.5, 1.4, 13], elevation: 6.5, material: blue}
  - {id: box-bcjcn, at: [62, 32], size: [13, 1.4, 0.5], elevation: 6.5, material: yellow}
  - {id: box-kvnmr, at: [78, 39.8], size: [0.4, 3.4, 0.4], elevation: 6.5, material: white}
  - {id: box-ffgkn, at: [78, 52.2], size: [0.4, 3.4, 0.4], elevation: 6.5, material: white}
  - {id: box-sztdh, at: [46, 39.8], size: [0.4, 3.4, 0.4], elevation: 6.5, material: white}
  - {id: box-dpcmv, at: [46, 52.2], size: [0.4, 3.4, 0.4], elevation: 6.5, material: white}
ramps:
  - {id: east-climb, at: [90, 46], size: [12, 4, 20], facing: 270, material: rock, roof: asphalt}
  - {id: west-descent, at: [34, 46], size: [12, 4, 20], facing: 90, material: rock, roof: asphalt}
  - {id: kicker, at: [84, 14], size: [6, 1.2, 8], facing: 90, material: red, roof: yellow}
sprites:
  - {id: sprite-jcrzr, at: [108, 69], facing: 290, elevation: 12, height: 12, radius: 2}
  - {id: sprite-xmptv, at: [42, 18], facing: 150, elevation: 12, height: 10, radius: 2}
triggers:
  - {id: canyon, at: [62, 24], radius: 5.3}
  - {id: ford, at: [102, 14], radius: 5.3}
  - {id: summit, at: [74, 46], radius: 5.3}
  - {id: oasis, at: [14, 68], radius: 5.3}
  - {id: finish, at: [62, 70], radius: 5.3}
  - {id: south-straight, at: [36, 90], radius: 5.3}
groups:
  - {id: group-jkmsk, at: [27, 65], prefab: palm}
  - {id: group-rrbhb, at: [33, 61], prefab: palm}
  - {id: group-qqdbw, at: [50, 66], prefab: palm}
  - {id: group-hpmhs, at: [47, 76], prefab: palm}
  - {id: group-bqtqn, at: [29, 77], prefab: palm}
  - {id: group-dscmr, at: [53, 71], prefab: palm}
  - {id: group-phxgd, at: [42, 61], prefab: palm}
  - {id: group-dkwtx, at: [38, 79], prefab: palm}
  - {id: group-dqcvv, at: [86, 92], prefab: cactus}
  - {id: group-vkfcv, at: [73, 59], prefab: cactus}
  - {id: group-rpjjh, at: [4, 56], prefab: cactus}
  - {id: group-mrsqn, at: [4, 80], prefab: cactus}
  - {id: group-ttqxh, at: [24, 100], prefab: cactus}
  - {id: group-rxgmg, at: [50, 100], prefab: cactus}
  - {id: group-zwthb, at: [120, 56], prefab: cactus}
  - {id: group-ptbsj, at: [100, 96], prefab: cactus}
  - {id: group-phpbv, at: [72, 22], prefab: cactus}
  - {id: group-vvfkq, at: [50, 36], prefab: cactus}
  - {id: group-fnvvk, at: [6, 36], prefab: cactus}
  - {id: group-ccmns, at: [54, 82], prefab: flag}
  - {id: group-dvhdh, at: [55, 76], prefab: flag}
  - {id: group-gdcrt, at: [55, 63], prefab: flag}
  - {id: group-sbzfk, at: [55, 58], prefab: flag}
  - {id: group-tvzjj, at: [70, 63], prefab: flag}
  - {id: group-bvwqx, at: [70, 58], prefab: flag}
  - {id: group-jxcrp, at: [22, 82], prefab: flag}
  - {id: group-xwghj, at: [34, 82], prefab: flag}
  - {id: group-pvcmq, at: [44, 82], prefab: flag}
  - {id: group-qvmfz, at: [6, 66], prefab: flag}
  - {id: group-svksh, at: [6, 72], prefab: flag}
  - {id: group-kffxh, at: [118, 40], prefab: flag}
  - {id: group-jhxbp, at: [118, 48], prefab: flag}
maze:
  size: [31, 26]
  cell: 4
  rise: 0.5
  material: rock
  legend:
    L: {material: sand, height: 6.5, north: rock, east: rock, south: rock, west: rock}
    M: {material: sand, height: 12, north: rock, east: rock, south: rock, west: rock}
    N: {material: sand, height: 20, north: rock, east: rock, south: rock, west: rock}
    a: {material: asphalt, height: 0}
    c: {material: chequer, height: 0}
    g: {material: grass, height: 0}
    w: {material: water, height: 0}
  blocks: |
    .............MMNNNNMMMMMMMMMMMM
    ....LLLLLLLLLLLLLLLLLLLLLLLLLLL
    ..LLLLMMMMMMLLaaaaaaaawwaaaaaLL
    .LLLMNNNMMMMMLaaaaaaaawwaaaaaLL
    .LLLMNNNMMMMMLaaaaaaaawwaaaaaLL
    ..LLLMMMMMMMMLaaaLLLLLLLL.aaaLL
    ...LLLLLMMMMLLaaaLLMNNMML.aaaLL
    ...LLLLLLLLLLLaaaLLMNNMML.aaaLL
    .....LLLLLLLLLaaaLLMMMMML.aaaLL
    .....LLLLLLLLLaaaLLLLLLLL.aaa..
    ..aaaaaaaaaaaaaaaaaaaaaaaaaaa..
    ..aaaaaaaaaaaaaaaaaaaaaaaaaaa..
    ..aaaaaaaaaaaaaaaaaaaaaaaaaaa..
    ..aaa.LLLLLLLLaaaLLLLLLLL......
    ..aaa.........aaa....LLLLL.....
    ..aaa..ggggg..aaa....LLLLLLLL..
    ..aaa.ggwwww..aaa......LLLMMML.
    ..aaa.gwwwwwggccc......LLLMMML.
    ..aaa.ggwwwgggaaa.......LLLLLL.
    ..aaa..gggggg.aaa.......LLLLLL.
    ..aaa.........aaa.......LLLLLL.
    ..aaaaaaaaaaaaaaa.......LLLL...
    ..aaaaaaaaaaaaaaa..............
    ..aaaaaaaaaaaaaaa..............
    ...............................
    ...............................
  heights: |
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...........888...888...........
    ...........888...888...........
    ...........888...888...........
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
    ...............................
