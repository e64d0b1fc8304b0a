#pragma once

#include <QLockFile>
#include <QTemporaryDir>

namespace mazewright {

/// The temporary folder of an unpacked pack. Making one also removes those that a killed program has left behind.
class PrivateFolder : public QTemporaryDir {
public:
    PrivateFolder();

private:
    QLockFile lock_;
};

}  // namespace mazewright
