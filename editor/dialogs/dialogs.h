#pragma once

#include "core/exchange/files.h"
#include "editor/document/document.h"

class QWidget;

namespace mazewright {

/// Shows a preview where a file leaves a choice, such as its layers. Nothing when the designer cancels.
std::optional<ImportOptions> askHowToImport(QWidget* parent, const QString& path, bool always = false);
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
