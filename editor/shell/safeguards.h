#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/recovery.h"
#include "editor/shell/file_commands.h"
#include "editor/shell/model_keeper.h"

namespace mazewright {

/// Tells the designer what happens to their work behind their back: outside changes, missing files and crashes.
class Safeguards : public QObject {
    Q_OBJECT

public:
    Safeguards(Workspace& workspace, FileCommands& files);

    /// Offers the work that a killed editor left behind.
    void offerRecovery();
    /// The window closes with the designer's consent.
    void leave() { recovery_.giveUp(); }

private:
    void offer(std::vector<std::shared_ptr<RecoverySlot>> left);
    void checkFile(bool dropsEdits = false);
    void takeOutsideChange(const LoadedLevel& loaded, bool dropsEdits);
    void checkImages();

    Workspace& workspace_;
    Document& document_;
    FileCommands& files_;
    FileWatch watch_;
    Recovery recovery_;
    ModelKeeper models_;
    QTimer retry_;
};

}  // namespace mazewright
