#pragma once

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include "editor/document/recovery_file.h"

namespace mazewright {

/// The recovery files of one editor: its latest work and the one before. A lock keeps other editors away from them.
class RecoverySlot {
public:
    /// `stem` is the files' path without an ending.
    explicit RecoverySlot(QString stem);

    /// False while another editor that is still running has it.
    bool claim();
    Result<void> write(const KeptWork& work) const;
    /// The latest work that is whole.
    Result<KeptWork> read() const;
    void discard() const;
    /// Renames damaged files, so that they are kept but not offered again. Gives the new name of the latest.
    QString setAside() const;

private:
    QString stem_;
    QLockFile lock_;
};

/// Keeps a copy of a document's unsaved work, at most two seconds old, until it is saved or given up.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    static QString folder();
    /// What editors that were killed left behind, newest first. Each is claimed for as long as it is held.
    static std::vector<std::shared_ptr<RecoverySlot>> leftBehind();
    /// Puts the work into the document, and goes on in its slot, so that a second crash loses nothing.
    void resume(std::shared_ptr<RecoverySlot> slot, const KeptWork& work);
    /// The designer chose to lose the unsaved work.
    void giveUp();

signals:
    void failed(const QString& cause);

private:
    void keep();

    Document& document_;
    std::shared_ptr<RecoverySlot> slot_;
    QTimer delay_;
    QThreadPool writer_;  ///< One thread, so that writes and removals stay in order.
};

}  // namespace mazewright
