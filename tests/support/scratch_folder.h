#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace mazewright::test {

/// Empty when the file cannot be read.
inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A folder that goes away with the test.
class ScratchFolder : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) qFatal("Cannot write a test file");
        return file.fileName();
    }
};

}  // namespace mazewright::test
