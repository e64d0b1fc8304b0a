#pragma once

#include "core/exchange/pack/gathering.h"
#include "editor/document/level_file.h"
#include "editor/shell/actions.h"
#include "editor/shell/pack_commands.h"
#include "editor/shell/workspace.h"

namespace mazewright {

/// The File menu: new, open, save and export, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, Actions& actions, QMenu& menu);

    /// On failure it says why, and the open level stays as it is.
    void open(const QString& path, bool withPreview = false);
    void openSample(const QString& id);
    /// Offers to save unsaved changes. False when the designer wants to go on with them.
    bool mayLeave();
    /// Where file dialogs start.
    QString folder() const;
    /// The start of a file name for the open level.
    QString stem() const;
    /// Says what a save cannot keep, if there is anything, and asks.
    bool acceptsLosses(const QString& path, const Warnings& losses);
    void showWarnings(const Warnings& warnings, const std::vector<Notice::Choice>& choices = {});

private:
    void addRecentMenu(QMenu& menu);
    void addExportMenu(Actions& actions, QMenu& menu);
    void askToOpen(bool withPreview);
    /// False if the open level stays.
    bool openWith(const QString& path, const ImportOptions& options, bool withPreview);
    /// With a button that brings up the import dialog as it was left.
    void showImportWarnings(const QString& path, const ImportOptions& options, const Warnings& warnings);
    void startNew();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportAs(const QString& ending, const QString& filter);
    void exportWithFiles(const QString& path);
    QString askForName(const QString& title, const QString& ending, const QString& filter);
    /// Gives the fingerprint of what it wrote, or nothing after a failure or Cancel.
    /// The level is the one of `along`, if that is given, and its files are written first.
    std::optional<QByteArray> write(const QString& path, const std::optional<FilesAlong>& along = {});

    Workspace& workspace_;
    Document& document_;
    PackCommands packs_{workspace_, *this};
};

}  // namespace mazewright
