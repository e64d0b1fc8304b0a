#include "editor/plan/tool_marks.h"

#include <QWidget>

#include "editor/tools/handles.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

void paintHandle(PlanPainter& plan, const Handle& handle) {
    QPainter& painter = plan.painter();
    const QPointF at = toPoint(onFloor(handle.at));
    const double radius = plan.pixels(kHandlePixels);
    plan.setPen(ink::kSelection, 1);
    painter.drawLine(toPoint(onFloor(handle.stem)), at);
    plan.setPen(QColor(0x20252f), 1);
    painter.setBrush(handle.isUpright() ? QColor(Qt::white) : QColor(ink::kSelection));
    if (handle.isUpright()) {
        painter.drawPolygon(QPolygonF{at + QPointF(0, -1.4 * radius), at + QPointF(radius, 0),
                                      at + QPointF(0, 1.4 * radius), at + QPointF(-radius, 0)});
    } else if (handle.kind == Handle::Kind::Facing || handle.kind == Handle::Kind::Waypoint) {
        painter.drawEllipse(at, radius, radius);
    } else {
        painter.drawRect(QRectF(at - QPointF(radius, radius) * 0.85, at + QPointF(radius, radius) * 0.85));
    }
}

}  // namespace

void paintToolMarks(PlanPainter& plan, const Document& document, const Toolbox& toolbox) {
    plan.setPen(ink::kSelection, 2);
    plan.painter().setBrush(faded(ink::kSelection, 36));
    const Level& level = document.level();
    const Selection& selection = document.selection();
    for (const CellRange& region : regionsOf(level.maze, selection)) {
        if (region.first.storey == plan.storey()) plan.paintShape(outlineOf(level.maze, region), 2);
    }
    plan.painter().setBrush(Qt::NoBrush);
    const auto selected = serialsOf(selection.subjects);
    for (int storey = plan.storey() - 1; storey <= plan.storey() && !selected.empty(); ++storey) {
        forEachOutline(level, storey, [&](const Subject& subject, const Solid& outline) {
            if (selected.contains(subject.serial) && subject.part != partOf<Group>() && plan.isInView(outline.bounds()))
                plan.paintOn(storey, [&] { plan.paintShape(outline, 4); });
        });
    }
    for (const Arrow& arrow : arrowsOf(level, withMembers(level, selection.subjects))) plan.paint(arrow, 2.5);
    plan.painter().setPen(Qt::NoPen);
    plan.painter().setBrush(faded(ink::kSelection, 70));
    for (const Solid& run : floorShapesOf(level.maze, floorsOf(level.maze, {.floors = selection.floors})))
        plan.paintShape(run);

    const Overlay& overlay = toolbox.overlay();
    const QColor color(overlay.erasing ? ink::kTarget : ink::kPlayer);
    plan.setPen(color, 1.5);
    if (overlay.isPatchwork()) plan.painter().setPen(Qt::NoPen);
    plan.painter().setBrush(faded(color, 80));
    for (const Solid& shape : overlay.shapes) plan.paintShape(shape, overlay.isPatchwork() ? 0 : 1);
    plan.setPen(color, 2);
    for (const auto& [from, to] : overlay.lines) plan.painter().drawLine(toPoint(onFloor(from)), toPoint(onFloor(to)));

    if (!toolbox.current().tool->showsHandles()) return;
    for (const Handle& handle : handlesOf(document, {.pixel = plan.pixels(1)})) paintHandle(plan, handle);
}

Panel captionPanel(const QWidget& view, QPointF point, const QString& text) {
    const QString shown = view.fontMetrics().elidedText(text, Qt::ElideRight, view.width() - 16);
    const QRect box({}, view.fontMetrics().size(0, shown) + QSize(12, 6));
    QImage image = blankPanel(box.size(), view.devicePixelRatioF());
    QPainter painter(&image);
    fillRounded(painter, box, 4, QColor(16, 19, 26, 220));
    painter.setFont(view.font());
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, shown);
    painter.end();
    const QPoint corner = point.toPoint() + QPoint(14, 16);
    return {image, QPoint(std::min(corner.x(), view.width() - box.width() - 2),
                          std::min(corner.y(), view.height() - box.height() - 2))};
}

}  // namespace mazewright
