#pragma once

#include "editor/document/level_file.h"

class QWidget;

namespace mazewright {

/// Offers a file's levels, layers and symbols beside a preview, from a first reading on. Gives the reading that the
/// designer accepts, or nothing after Cancel.
std::optional<LoadAttempt> askHowToImport(QWidget* parent, const QString& path, const LoadAttempt& first);
/// Offers sizes and templates. Nothing when the designer cancels.
std::optional<Level> askForNewLevel(QWidget* parent);

/// A path with one of the filter's endings, which the designer agrees to overwrite. Empty when cancelled.
QString askForFileToWrite(QWidget* parent, const QString& title, const QString& proposal, const QString& filter);

// Each of these makes one undo step, unless it is cancelled.

void askToResize(QWidget* parent, Document& document);
void askToGenerate(QWidget* parent, Document& document);
/// Gives the name of the new sheet.
std::optional<std::string> askToBake(QWidget* parent, Document& document, const QString& folder);

}  // namespace mazewright
