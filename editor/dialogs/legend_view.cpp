#include "editor/dialogs/legend_view.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include "core/base/printable.h"
#include "editor/widgets/painting.h"

namespace mazewright {
namespace {

// Pixels.
constexpr int kLegendIcon = 18;
constexpr int kLegendGap = 6;
constexpr int kLegendArrow = 18;

QRect choiceBoxIn(const QRect& cell) { return cell.adjusted(0, 3, -kLegendGap, -3); }

/// Paints one cell from left to right.
class LegendCell {
public:
    LegendCell(QPainter& painter, const QStyleOptionViewItem& option)
        : painter_(painter), option_(option), room_(option.rect) {}

    /// A short name stands on a key cap, where even a `.` is easy to see.
    void paintSymbol(const QString& name, const QIcon& swatch, const QString& label) {
        constexpr int kLongestOnCap = 5;
        const int side = room_.height() - 8;
        room_.adjust(kLegendGap, 0, 0, 0);
        if (!swatch.isNull()) addIcon(swatch, side);
        if (swatch.isNull() && name.size() <= kLongestOnCap) {
            addCap(name, side);
        } else {
            addText(name, QPalette::Text);
        }
        addText(label, QPalette::PlaceholderText);
    }

    void paintCount(const QString& count) {
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        painter_.drawText(room_.adjusted(0, 0, -kLegendGap, 0), Qt::AlignRight | Qt::AlignVCenter, count);
    }

    void paintChoice(const QString& text, const QIcon& icon, bool isChosen) {
        const QRect box = choiceBoxIn(room_);
        const bool hasFocus = option_.state.testFlag(QStyle::State_HasFocus);
        painter_.setPen(palette_.color(hasFocus ? QPalette::Highlight : QPalette::Mid));
        painter_.setBrush(option_.state.testFlag(QStyle::State_MouseOver) ? palette_.button() : palette_.window());
        painter_.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QPointF tip(box.right() - kLegendArrow / 2.0, QRectF(box).center().y() + 2);
        painter_.setPen(QPen(palette_.color(QPalette::PlaceholderText), 1.4, Qt::SolidLine, Qt::RoundCap));
        painter_.drawPolyline(QPolygonF({tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}));
        room_ = box.adjusted(kLegendGap, 0, -kLegendArrow, 0);
        if (!icon.isNull()) addIcon(icon, kLegendIcon);
        addText(text, isChosen ? QPalette::Text : QPalette::PlaceholderText);
    }

    void addIcon(const QIcon& icon, int side) { icon.paint(&painter_, take(side, side)); }

private:
    QRect take(int width, int height) {
        const QRect part(room_.left(), room_.top() + (room_.height() - height) / 2, width, height);
        room_.adjust(width + kLegendGap, 0, 0, 0);
        return part;
    }

    void addText(const QString& text, QPalette::ColorRole ink) {
        const QString fitted = option_.fontMetrics.elidedText(text, Qt::ElideRight, room_.width());
        painter_.setFont(option_.font);
        painter_.setPen(palette_.color(ink));
        painter_.drawText(take(option_.fontMetrics.horizontalAdvance(fitted), room_.height()),
                          Qt::AlignVCenter | Qt::TextDontClip, fitted);
    }

    void addCap(const QString& name, int side) {
        QFont bold = option_.font;
        bold.setBold(true);
        const QRect cap = take(std::max(side, QFontMetrics(bold).horizontalAdvance(name) + kLegendGap), side);
        fillRounded(painter_, cap, 4, palette_.button());
        painter_.setFont(bold);
        painter_.setPen(palette_.color(QPalette::Text));
        painter_.drawText(cap, Qt::AlignCenter, name);
    }

    QPainter& painter_;
    const QStyleOptionViewItem& option_;
    QPalette palette_ = QApplication::palette();  // The style sheet alters the view's own.
    QRect room_;
};

class LegendDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Symbol& symbol = static_cast<const LegendModel*>(index.model())->symbolAt(index.row());
        const QString text = index.data().toString();
        const auto icon = index.data(Qt::DecorationRole).value<QIcon>();
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        LegendCell cell(*painter, option);
        if (index.column() == LegendModel::SymbolColumn) {
            cell.paintSymbol(text, icon, QString::fromStdString(printable(symbol.label.toStdString())));
        } else if (index.column() == LegendModel::CountColumn) {
            cell.paintCount(text);
        } else if (index.column() == LegendModel::DoubtColumn) {
            cell.addIcon(icon, kLegendIcon);
        } else if (!text.isEmpty()) {
            cell.paintChoice(text, icon, symbol.meaning.has_value());
        }
        painter->restore();
    }
};

}  // namespace

LegendView::LegendView(LegendModel& legend) : legend_(legend), chooser_(new QComboBox(viewport())) {
    setModel(&legend);
    setItemDelegate(new LegendDelegate(this));
    setAccessibleName(tr("Legend"));
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    QHeaderView& header = *horizontalHeader();
    header.setSectionsClickable(false);
    header.setMinimumSectionSize(0);
    header.setSectionResizeMode(QHeaderView::Fixed);
    header.setSectionResizeMode(LegendModel::SymbolColumn, QHeaderView::Stretch);
    const auto widthOf = [&](const QString& text) { return fontMetrics().horizontalAdvance(text) + 2 * kLegendGap; };
    constexpr int kAroundText = kLegendIcon + kLegendGap + kLegendArrow;
    header.resizeSection(LegendModel::CountColumn, widthOf("4,000,000"));
    header.resizeSection(LegendModel::DoubtColumn, kLegendIcon + kLegendGap);
    header.resizeSection(LegendModel::KindColumn, widthOf(tr("Height")) + kAroundText + kLegendGap);
    header.resizeSection(LegendModel::DetailColumn, widthOf("concrete") + kAroundText + kLegendGap);

    chooser_->hide();
    chooser_->setIconSize({kLegendIcon, kLegendIcon});
    chooser_->setMaxVisibleItems(16);
    // Without an edge, the list would melt into the rows behind it.
    chooser_->view()->setStyleSheet("QListView { border: 1px solid palette(mid); background: palette(window); }");
    connect(this, &QTableView::clicked, this, &LegendView::dropDown);
    connect(chooser_, &QComboBox::activated, this, [this](int option) {
        if (choosingFor_.isValid())
            legend_.choose(choosingFor_.row(), offered_.at(static_cast<std::size_t>(option)).meaning);
    });
}

void LegendView::goToFirstDoubt() {
    const std::vector<Symbol>& symbols = legend_.symbols();
    const auto certainty = [](const Symbol& symbol) {
        return std::pair(symbol.meaning.has_value(), !symbol.isDoubtful);
    };
    const auto row = std::ranges::min_element(symbols, {}, certainty) - symbols.begin();
    setCurrentIndex(legend_.index(static_cast<int>(row), LegendModel::KindColumn));
}

void LegendView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space || key == Qt::Key_F4 || (key == Qt::Key_Down && event->modifiers() == Qt::AltModifier))
        return dropDown(currentIndex());
    // Qt's own keys go to the first or the last column, or stay where they are when they meet a cell without a list.
    const int row = currentIndex().row();
    const int page = viewport()->height() / verticalHeader()->defaultSectionSize();
    const std::map<int, int> rows{
        {Qt::Key_Up, row - 1},          {Qt::Key_Down, row + 1}, {Qt::Key_PageUp, row - page},
        {Qt::Key_PageDown, row + page}, {Qt::Key_Home, 0},       {Qt::Key_End, legend_.rowCount()}};
    if (!rows.contains(key) || row < 0) return QTableView::keyPressEvent(event);
    const QModelIndex next = currentIndex().siblingAtRow(std::clamp(rows.at(key), 0, legend_.rowCount() - 1));
    setCurrentIndex(next.flags().testFlag(Qt::ItemIsEnabled) ? next : next.siblingAtColumn(LegendModel::KindColumn));
}

void LegendView::dropDown(const QModelIndex& index) {
    if (!index.flags().testFlag(Qt::ItemIsEnabled)) return;
    scrollTo(index);
    choosingFor_ = index;
    offered_ = legend_.optionsAt(index);
    chooser_->clear();
    // An empty picture keeps the words in line, and every line as high as the others.
    QPixmap blank(kLegendIcon, kLegendIcon);
    blank.fill(Qt::transparent);
    for (const MeaningOption& option : offered_) {
        chooser_->addItem(option.icon.isNull() ? QIcon(blank) : option.icon, option.text);
        chooser_->setItemData(chooser_->count() - 1, QSize(0, fontMetrics().height() + 8), Qt::SizeHintRole);
    }
    chooser_->setCurrentText(index.data().toString());
    chooser_->setGeometry(choiceBoxIn(visualRect(index)));
    chooser_->showPopup();
}

}  // namespace mazewright
