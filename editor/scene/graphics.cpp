#include "editor/scene/graphics.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace mazewright {

std::optional<Graphics> probeGraphics() {
    // Mesa's software renderer then blends two mipmap levels only near their boundary, as graphics cards do.
    if (!qEnvironmentVariableIsSet("GALLIVM_PERF")) qputenv("GALLIVM_PERF", "brilinear,rho_approx");
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSamples(0);

    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || context.format().version() < format.version()) return std::nullopt;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) return std::nullopt;
    const QByteArray name = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    GLint largestTexture = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestTexture);
    context.doneCurrent();

    QSurfaceFormat::setDefaultFormat(format);
    return Graphics{name.contains("llvmpipe") || name.contains("softpipe") || name.contains("Software"),
                    largestTexture};
}

QString noGraphicsMessage() {
    return QCoreApplication::translate(
        "Graphics",
        "The 3D view needs OpenGL 3.3, which this display does not offer. Install a graphics driver, "
        "or Mesa's software renderer (libgl1-mesa-dri on Debian).");
}

}  // namespace mazewright
