#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>

#include "core/base/number_text.h"
#include "core/exchange/export/exporters.h"
#include "core/exchange/export/extent.h"
#include "core/exchange/export/plan_legend.h"
#include "core/exchange/messages.h"

namespace mazewright {
namespace {

// Pixels.
constexpr int kPageMargin = 32;
constexpr int kHeadHeight = 64;
constexpr int kLegendWidth = 260;
constexpr int kLegendStep = 30;
constexpr int kSwatchSide = 20;
constexpr double kUsualPlanSide = 1024;
constexpr double kLargestPlanSide = 8192;
constexpr double kLargestCell = 128;
constexpr double kSmallestCell = 4;  // A wall and the room beside it.

/// Each storey has a plan of its own.
int plansAcross(const Maze& maze) { return static_cast<int>(std::ceil(std::sqrt(maze.storeyCount()))); }

/// Pixels a metre. Where there is room, a cell is a whole number of pixels, so that all come out alike.
double planScale(const Maze& maze, const Area& extent) {
    const double cells = std::max(extent.size().x, extent.size().z) / maze.cell;
    const double cellSide =
        std::clamp(std::floor(kUsualPlanSide / (cells * std::sqrt(plansAcross(maze)))), kSmallestCell, kLargestCell);
    return std::min(cellSide, kLargestPlanSide / (cells * plansAcross(maze))) / maze.cell;
}

/// On one line, and without the characters that XML forbids.
QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.unicode() >= 0xfffe) character = ' ';
    }
    return text;
}

/// The plan under its title, with the legend and the scale to its right.
class PlanPage {
public:
    explicit PlanPage(const Level& level)
        : level_(level), extent_(extentOf(level)), scale_(planScale(level.maze, extent_)), legend_(legendOf(level)) {
        const QSizeF pixels = toRect(extent_).size() * scale_;
        plan_ = {kPageMargin, kPageMargin + kHeadHeight, static_cast<int>(std::ceil(pixels.width())),
                 static_cast<int>(std::ceil(pixels.height()))};
        if (level.maze.storeyCount() > 1) plan_.translate(0, kLegendStep);
        for (int storey = 0; storey < level.maze.storeyCount(); ++storey) plans_ |= placeOf(storey);
    }

    QSize size() const {
        const int legendHeight = (static_cast<int>(legend_.size()) + 2) * kLegendStep;
        return {legendLeft() + kLegendWidth + kPageMargin,
                plans_.top() + std::max(plans_.height(), legendHeight) + kPageMargin};
    }

    void paint(QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({0, 0}, size()), Qt::white);
        painter.setRenderHint(QPainter::Antialiasing);
        paintHead(painter);
        for (int storey = 0; storey < level_.maze.storeyCount(); ++storey) paintPlan(painter, storey);
        paintLegend(painter);
    }

private:
    int legendLeft() const { return plans_.left() + plans_.width() + kPageMargin; }

    QRect placeOf(int storey) const {
        constexpr int kCaptionWidth = 180;
        const int across = plansAcross(level_.maze);
        return plan_.translated(storey % across * (std::max(plan_.width(), kCaptionWidth) + kPageMargin),
                                storey / across * (plan_.height() + kPageMargin + kLegendStep));
    }

    void write(QPainter& painter, QPoint start, const QString& text, int height = 14) const {
        QFont font("DejaVu Sans");
        font.setPixelSize(height);
        painter.setFont(font);
        painter.setPen(style_.wall);
        const int room = size().width() - kPageMargin - start.x();
        painter.drawText(start, QFontMetrics(font).elidedText(printable(text), Qt::ElideRight, room));
    }

    void paintHead(QPainter& painter) const {
        const Maze& maze = level_.maze;
        write(painter, {kPageMargin, kPageMargin + 16}, QString::fromStdString(level_.settings.name), 22);
        write(painter, {kPageMargin, kPageMargin + 40},
              Files::tr("%1 × %2 cells of %3 m. North is up.")
                  .arg(maze.columns())
                  .arg(maze.rows())
                  .arg(QString::fromStdString(numberText(maze.cell))));
    }

    void paintPlan(QPainter& painter, int storey) {
        const QString height =
            QString::fromStdString(numberText(std::round(level_.maze.elevationOf(storey) * 1000) / 1000));
        if (level_.maze.storeyCount() > 1)
            write(painter, placeOf(storey).topLeft() - QPoint(0, 12),
                  storey == 0 ? Files::tr("Ground") : Files::tr("Storey %1, at %2 m").arg(storey).arg(height));
        painter.save();
        painter.translate(placeOf(storey).topLeft());
        painter.scale(scale_, scale_);
        painter.translate(-toPoint(extent_.min));
        PlanPainter plan(painter, level_, style_, colors_, extent_, scale_, storey);
        plan.paintMaze();
        plan.paintEntities();
        painter.restore();
    }

    void paintLegend(QPainter& painter) {
        QPoint corner(legendLeft(), plan_.top());
        Level swatch;
        swatch.settings = level_.settings;
        swatch.player.height = level_.player.height;
        for (const LegendEntry& entry : legend_) {
            swatch.maze = entry.maze;
            const double scale = kSwatchSide / swatch.maze.cell;
            painter.save();
            painter.translate(corner);
            painter.scale(scale, scale);
            PlanPainter plan(painter, swatch, style_, colors_, swatch.maze.area(), scale);
            entry.paint(plan);
            painter.restore();
            write(painter, corner + QPoint(kSwatchSide + 10, 15), entry.label);
            corner.ry() += kLegendStep;
        }
        paintScaleBar(painter, corner + QPoint(0, kLegendStep / 2));
    }

    /// The longest of 1, 2 or 5 times a power of ten that fits.
    void paintScaleBar(QPainter& painter, QPoint corner) const {
        const double room = kLegendWidth * 0.8 / scale_;
        const double power = std::pow(10, std::floor(std::log10(room)));
        const double metres = power * (room >= 5 * power ? 5 : (room >= 2 * power ? 2 : 1));
        painter.fillRect(QRectF(corner, QSizeF(metres * scale_, 5)), style_.wall);
        write(painter, corner + QPoint(0, 24), Files::tr("%1 m").arg(metres, 0, 'g', 7));
    }

    const Level& level_;
    Area extent_;
    double scale_;
    std::vector<LegendEntry> legend_;
    QRect plan_;   ///< Of the ground.
    QRect plans_;  ///< Of all storeys.
    PlanStyle style_ = PlanStyle::light();
    MaterialColors colors_;
};

/// Qt ends the program if it is asked for a font without one.
Result<void> checkFonts() {
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr) return {};
    return refusal(Files::tr("a plan has text, which needs a QGuiApplication"));
}

}  // namespace

Result<std::string> exportPng(const ExportJob& job) {
    if (const auto ready = checkFonts(); !ready) return failure(ready.error());
    PlanPage page(job.level);
    QImage image(page.size(), QImage::Format_RGB32);
    page.paint(image);
    QBuffer png;
    if (!image.save(&png, "png")) return refusal(Files::tr("there is not enough memory for the picture"));
    return png.data().toStdString();
}

Result<std::string> exportSvg(const ExportJob& job) {
    if (const auto ready = checkFonts(); !ready) return failure(ready.error());
    PlanPage page(job.level);
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setResolution(96);  // CSS's, so that a unit of the picture is a pixel in a browser.
    generator.setSize(page.size());
    generator.setViewBox(QRect({0, 0}, page.size()));
    // Qt does not escape these two, so they cannot hold the level's name.
    generator.setTitle("Plan");
    generator.setDescription("Made with Mazewright");
    page.paint(generator);
    return svg.data().toStdString();
}

}  // namespace mazewright
