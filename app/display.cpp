#include "app/display.h"

#include <cstdlib>

#include "app/console.h"

namespace mazewright {
namespace {

QtMessageHandler handlerBeforeDisplay = nullptr;

void refuseInsteadOfAborting(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type != QtFatalMsg) return handlerBeforeDisplay(type, context, message);
    const QString advice = qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
                               ? Commands::tr("check DISPLAY and QT_QPA_PLATFORM")
                               : Commands::tr("Wayland needs Qt's plugin for it (qt6-wayland on Debian), or Xwayland");
    std::_Exit(static_cast<int>(refuse(Commands::tr("the display cannot be opened; %1").arg(advice))));
}

}  // namespace

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

std::unique_ptr<QApplication> openDisplay(int& count, char** arguments) {
    // Qt falls back to X11 by itself, but not where the desktop has set this variable.
    const QByteArray platforms = qgetenv("QT_QPA_PLATFORM");
    if (platforms.startsWith("wayland") && !platforms.contains("xcb")) qputenv("QT_QPA_PLATFORM", platforms + ";xcb");
    handlerBeforeDisplay = qInstallMessageHandler(refuseInsteadOfAborting);
    auto application = std::make_unique<QApplication>(count, arguments);
    qInstallMessageHandler(handlerBeforeDisplay);
    return application;
}

}  // namespace mazewright
