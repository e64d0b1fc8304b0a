#pragma once

#include <QPointer>

#include "editor/dialogs/pack_dialog.h"
#include "editor/shell/workspace.h"

namespace mazewright {

class FileCommands;
class PlayerWindow;
struct Playlist;

/// Exports, plays and unpacks level packs.
class PackCommands {
    Q_DECLARE_TR_FUNCTIONS(PackCommands)

public:
    PackCommands(Workspace& workspace, FileCommands& files);
    ~PackCommands();
    Q_DISABLE_COPY_MOVE(PackCommands)

    void exportPack();
    /// Offers to play it, or to unpack it for editing.
    void open(const QString& path);
    void playShowcase();

private:
    /// The open level as it is, with the others that it was last packed with.
    PackPlan firstPlan();
    bool write(const QString& path, const PackPlan& plan);
    std::optional<std::vector<OpenedLevel>> read(const QString& path);
    void play(Playlist playlist);
    void unpack(const QString& path, const Pack& pack);

    Workspace& workspace_;
    FileCommands& files_;
    QPointer<PlayerWindow> player_;
};

}  // namespace mazewright
