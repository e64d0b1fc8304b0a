#include "editor/widgets/task.h"

#include <QProgressDialog>
#include <QSemaphore>
#include <QThreadPool>
#include <QTimer>

#include "editor/widgets/plain.h"

namespace mazewright {

bool waitFor(QWidget* parent, const QString& label, std::function<void(std::stop_token)> work) {
    constexpr int kPatience = 150;  // Milliseconds before the dialog appears.
    constexpr int kPolling = 15;
    const auto done = std::make_shared<QSemaphore>();
    std::stop_source stop;
    // A thread of its own, even when background checks keep the pool busy.
    QThreadPool::globalInstance()->reserveThread();
    QThreadPool::globalInstance()->startOnReservedThread([done, work = std::move(work), token = stop.get_token()] {
        work(token);
        done->release();
    });
    if (done->tryAcquire(1, kPatience)) return true;

    QProgressDialog dialog(parent);
    dialog.setWindowTitle(QStringLiteral("Mazewright"));
    dialog.setLabel(plainLabel(label));
    dialog.setRange(0, 0);
    dialog.setMinimumWidth(320);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (done->available() > 0) dialog.accept();
    });
    poll.start(kPolling);
    if (dialog.exec() == QDialog::Accepted && done->tryAcquire()) return true;
    stop.request_stop();
    return false;
}

}  // namespace mazewright
