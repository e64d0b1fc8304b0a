#include "editor/plan/name_marks.h"

#include "core/edit/display_name.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

/// Lays labels out on a grid of small squares, so that a crowded place turns a name down at once.
class Labeller {
public:
    explicit Labeller(PlanPainter& plan)
        : painter_(plan.painter()),
          style_(plan.style()),
          toView_(painter_.worldTransform()),
          view_(painter_.window()),
          metrics_(painter_.fontMetrics()),
          taken_(view_.size() / kSquare + QSize(1, 1), QImage::Format_Grayscale8) {
        taken_.fill(0);
    }

    /// The painter's units must be pixels by now. `name()` is asked for only where there may be room.
    template <class Name>
    void label(const Solid& outline, Name name) {
        const QRectF thing = toView_.mapRect(toRect(outline.bounds()));
        if (!view_.contains(thing.center().toPoint())) return;
        const double height = metrics_.height() + 2;
        // A large thing has room for its name on top; a small one has it below, or else above.
        const double aside = thing.height() > 4 * height ? 0 : std::max(thing.height() / 2, 4.0) + height / 2 + 2;
        for (const double down : {aside, -aside}) {
            const auto boxOf = [&](double width) {
                QRect box =
                    QRectF(thing.center() + QPointF(-width / 2, down - height / 2), QSizeF(width, height)).toRect();
                box.moveLeft(std::max(std::min(box.left(), view_.right() - box.width()), 0));
                return box;
            };
            if (!isFree(boxOf(kNarrowest))) continue;
            const QString text = metrics_.elidedText(QString::fromStdString(name()), Qt::ElideRight, kWidest);
            const QRect box = boxOf(std::max(metrics_.horizontalAdvance(text) + 8, kNarrowest));
            if (isFree(box)) return write(text, box);
            take(boxOf(kNarrowest));  // Or each of a thousand names there would be measured in vain.
        }
    }

private:
    // Pixels.
    static constexpr int kSquare = 3;
    static constexpr int kNarrowest = 24;
    static constexpr int kWidest = 140;

    QRect squaresOf(const QRect& box) const {
        const QPoint first(box.left() / kSquare, box.top() / kSquare);
        return QRect(first, QPoint(box.right() / kSquare, box.bottom() / kSquare)) & taken_.rect();
    }

    bool isFree(const QRect& box) const {
        const QRect squares = squaresOf(box);
        for (int row = squares.top(); row <= squares.bottom(); ++row) {
            const uchar* first = taken_.constScanLine(row) + squares.left();
            if (std::count(first, first + squares.width(), 0) < squares.width()) return false;
        }
        return !squares.isEmpty();
    }

    void take(const QRect& box) {
        const QRect squares = squaresOf(box);
        for (int row = squares.top(); row <= squares.bottom(); ++row)
            std::fill_n(taken_.scanLine(row) + squares.left(), squares.width(), 1);
    }

    void write(const QString& text, const QRect& box) {
        take(box);
        fillRounded(painter_, box, 4, faded(style_.outside, 230));
        painter_.setPen(style_.wall);
        painter_.drawText(box, Qt::AlignCenter, text);
    }

    QPainter& painter_;
    const PlanStyle& style_;
    QTransform toView_;
    QRect view_;
    QFontMetrics metrics_;
    QImage taken_;
};

}  // namespace

void paintNames(PlanPainter& plan, const Document& document) {
    const Level& level = document.level();
    const auto selected = serialsOf(document.selection().subjects);
    QPainter& painter = plan.painter();
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(QFontInfo(font).pixelSize() - 1);
    painter.setFont(font);
    Labeller labeller(plan);
    painter.resetTransform();
    for (const bool isSelected : {true, false}) {
        forEachEntity(level, [&]<class Kind>(const Kind& entity, std::size_t index) {
            if (std::is_same_v<Kind, Group>) return;  // Its frame has its name.
            if (selected.contains(entity.serial) != isSelected || entity.storey != plan.storey() ||
                document.isHidden(subjectOf(entity)))
                return;
            labeller.label(outlineOf(level.maze, entity), [&] { return displayName(level, entity, index); });
        });
    }
    painter.restore();
}

}  // namespace mazewright
