#pragma once

#include <QAbstractTableModel>

#include "core/exchange/import/symbol_grid.h"
#include "editor/dialogs/meaning_options.h"

namespace mazewright {

/// The symbols of a file that is being imported, a row for each, and the meanings that the designer has given them.
class LegendModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SymbolColumn, CountColumn, DoubtColumn, KindColumn, DetailColumn, ColumnCount };

    explicit LegendModel(Legend chosen);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Only the cells with a drop-down list can be reached.
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    const std::vector<Symbol>& symbols() const { return symbols_; }
    const Symbol& symbolAt(int row) const { return symbols_.at(static_cast<std::size_t>(row)); }
    /// For another reading of the same cells. Every row keeps its place, even if other symbols now cover its own.
    void updateSymbols(const std::vector<Symbol>& symbols);
    /// For another level or other layers. It forgets the choices for symbols that those lack.
    void replaceSymbols(std::vector<Symbol> symbols);

    /// Only what the designer has changed or confirmed.
    const Legend& chosen() const { return chosen_; }
    std::vector<MeaningOption> optionsAt(const QModelIndex& index) const;
    void choose(int row, const Meaning& meaning);
    bool hasWallsAndFloor() const;
    /// Done twice, it brings their materials back.
    void swapWallsAndFloor();
    void forgetChoices();

signals:
    void chosenChanged();

private:
    MeaningOption shownAt(const QModelIndex& index) const;
    QString tipAt(const QModelIndex& index) const;
    void give(Symbol& symbol, const Meaning& meaning);
    void announceRows();

    MeaningOptions options_;
    std::vector<Symbol> symbols_;
    Legend chosen_;
    Legend beforeSwap_;
};

}  // namespace mazewright
