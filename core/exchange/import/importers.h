#pragma once

#include "core/exchange/import/maze_draft.h"

namespace mazewright {

/// Reads a level, or finds a grid of symbols with the first reader that knows the content and applies the legend.
Import importLevel(ImportFile file);

/// With `\n` for every line end.
QString decodedText(const QByteArray& bytes);

bool isLevelYaml(const QString& text);
bool isRunYaml(const QString& text);
bool isOtherYaml(const ImportFile& file);
Result<ReadLevel> importLevelYaml(const ImportFile& file);

// Each other format is a test of the content, a reader, and a row in importers.cpp. A reader fills in the choices that
// the file offers before it can fail for want of one.

bool isImageFile(const ImportFile& file);
Result<MazeDraft> draftImage(const ImportFile& file, ImportChoices& choices);

bool isLdtk(const ImportFile& file);
Result<MazeDraft> draftLdtk(const ImportFile& file, ImportChoices& choices);

bool isTiled(const ImportFile& file);
Result<MazeDraft> draftTiled(const ImportFile& file, ImportChoices& choices);

bool isMovingAi(const ImportFile& file);
Result<MazeDraft> draftMovingAi(const ImportFile& file, ImportChoices& choices);

bool isCellList(const ImportFile& file);
Result<MazeDraft> draftCellList(const ImportFile& file, ImportChoices& choices);

bool isLineArt(const ImportFile& file);
Result<MazeDraft> draftLineArt(const ImportFile& file, ImportChoices& choices);

/// Plain rows, delimited cells, or the arrays and strings of JSON and source code.
bool hasTable(const ImportFile& file);
Result<MazeDraft> draftTable(const ImportFile& file, ImportChoices& choices);

/// What the file is, if it is of a format that is known and not read. Else empty.
QString foreignFormatOf(const ImportFile& file);

}  // namespace mazewright
