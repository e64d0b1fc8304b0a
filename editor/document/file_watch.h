#pragma once

#include <map>

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/exchange/file_stamp.h"
#include "editor/document/document.h"

namespace mazewright {

/// Notices when another program changes a document's file, its images or its models.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// The files of the document's models, as they were when those were read.
    void watchModels(std::map<QString, FileStamp> files);

signals:
    /// The file may hold other bytes than the document last read or wrote, or be gone.
    void levelTouched();

private:
    void follow();
    void look();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    std::map<QString, FileStamp> stamps_;
    std::map<QString, FileStamp> modelFiles_;
};

}  // namespace mazewright
