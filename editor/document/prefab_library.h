#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include "core/reuse/prefab.h"
#include "editor/document/document.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// The prefab files that the open level can use. It follows them as they come, change and go.
class PrefabLibrary : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString path;
        std::pair<QDateTime, qint64> stamp;    ///< Differs after a change.
        std::shared_ptr<const Prefab> prefab;  ///< Null for a file that cannot be used.
        QString fault;                         ///< Why not.
        bool operator==(const Entry&) const = default;
    };
    /// By name, which is the file's without its ending.
    using Entries = std::map<std::string, Entry>;

    explicit PrefabLibrary(const Document& document);

    const Entries& entries() const { return entries_; }
    /// The file that has a prefab of this name, or would get it.
    QString pathFor(const std::string& name) const;
    /// Reads what has changed, in the background.
    void rescan();

signals:
    void changed();

private:
    /// Of two files with one name, that in the earlier folder counts. New files go into the first.
    QStringList folders() const;
    void watch();

    const Document& document_;
    Entries entries_;
    QStringList scanned_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    Background reader_;
};

}  // namespace mazewright
