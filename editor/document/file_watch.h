#pragma once

#include <map>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include "editor/document/document.h"

namespace mazewright {

/// Notices when another program changes a document's file or its images.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

signals:
    /// The file may hold other bytes than the document last read or wrote, or be gone.
    void levelTouched();

private:
    /// Cheap to take, and different after a change. The time is invalid for a missing file.
    using Stamp = std::pair<QDateTime, qint64>;

    void follow();
    void look();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    std::map<QString, Stamp> stamps_;
};

}  // namespace mazewright
