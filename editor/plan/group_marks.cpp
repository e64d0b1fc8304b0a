#include "editor/plan/group_marks.h"

#include "core/edit/display_name.h"
#include "editor/tools/group_picking.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

/// Inside the top left corner of a group's cells, and above a group that has none.
void paintGroupName(PlanPainter& plan, const GroupMark& mark, const Area& area, const QString& name) {
    constexpr double kNarrowest = 44;  // Pixels.
    QPainter& painter = plan.painter();
    const QRectF box = painter.worldTransform().mapRect(toRect(area));
    const bool isInHand = mark.role >= GroupMark::Role::Entered;
    if (box.width() < kNarrowest && !isInHand) return;
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(QFontInfo(font).pixelSize() - 2);
    painter.setFont(font);
    const double room = std::max(box.width() - 10, isInHand ? 3 * kNarrowest : 0);
    const QString text = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, static_cast<int>(room));
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(6, 0);
    const QRectF label(box.topLeft() + (mark.group->hasCells() ? QPointF(2, 2) : QPointF(0, -size.height() - 1)), size);
    fillRounded(painter, label, 3, faded(plan.style().floor, 210));
    painter.setPen(blended(QColor(mark.ink), plan.style().wall, 0.35F));
    painter.drawText(label, Qt::AlignCenter, text);
    painter.restore();
}

}  // namespace

void paintGroupMarks(PlanPainter& plan, const Document& document) {
    using Role = GroupMark::Role;
    const GroupTree& tree = document.groups();
    for (const GroupMark& mark : groupMarksOf(document)) {
        const Group& group = *mark.group;
        if (plan.storey() < group.storey || plan.storey() >= group.storey + group.storeys) continue;
        // Inside the walls, which would hide it, and apart from its neighbour's.
        const double inset = group.hasCells() ? tree.level().maze.wallThickness / 2 + plan.pixels(2) : 0;
        const Area whole = frameOf(tree, group).bounds();
        const Area area = whole.grown(-std::min({inset, whole.size().x / 4, whole.size().z / 4}));
        if (!plan.isInView(area)) continue;
        const bool isInHand = mark.role >= Role::Entered;
        plan.setPen(faded(mark.ink, mark.role == Role::Plain ? 170 : 255), isInHand ? 2 : 1.2,
                    isInHand ? Qt::SolidLine : Qt::DashLine);
        plan.painter().setBrush(mark.role == Role::Plain ? QBrush() : QBrush(faded(mark.ink, 30)));
        plan.painter().drawRect(toRect(area));
        if (mark.role != Role::Plain || tree.parentOf(group.serial) == nullptr)
            paintGroupName(plan, mark, area, QString::fromStdString(displayName(group, tree.indexOf(group))));
    }
}

}  // namespace mazewright
