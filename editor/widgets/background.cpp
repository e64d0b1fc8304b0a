#include "editor/widgets/background.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace mazewright {

void Background::yieldToOthers() {
#ifdef Q_OS_LINUX
    // Of Qt's priorities only the idle one has an effect here, and that starves while another program is busy.
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, 0, kNiceness);  // On Linux it holds for this thread alone.
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

}  // namespace mazewright
