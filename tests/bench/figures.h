#pragma once

namespace mazewright::bench {

// Each prints one group of figures.

void verdictFigures();
void coverageFigures();
void heightFigures();
void lockFigures();
void dangerFigures();
void routeFigures();
void lotteryFigures();
void fileFigures();
void playFigures();
void cameraFigures();
void rayFigures();
void scaleFigures();
void buildingFigures();
void leakFigures();

}  // namespace mazewright::bench
