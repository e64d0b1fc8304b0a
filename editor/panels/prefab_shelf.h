#pragma once

#include <QListWidget>

#include "editor/tools/toolbox.h"

namespace mazewright {

/// The prefabs of the level and of its library, and its types of object, as thumbnails. It hides while there are none.
class PrefabShelf : public QListWidget {
    Q_OBJECT

public:
    PrefabShelf(Document& document, Toolbox& toolbox);

    QSize sizeHint() const override;

signals:
    /// For the prefab in hand.
    void menuAsked(QPoint onScreen);

private:
    struct Item {
        std::string name;
        bool isType = false;
        QString label = {};
        QString tip = {};
        QImage picture = {};  ///< Null for a damaged file.
    };

    static std::vector<Item> itemsOf(const Level& level, const PrefabLibrary::Entries& library, bool isDark,
                                     const std::stop_token& stop);
    void refresh();
    void showItems(std::vector<Item> items);
    void showChoice();
    void take(int row);

    Document& document_;
    Toolbox& toolbox_;
    std::vector<Item> items_;
    QTimer settling_;
    Background painter_;
};

}  // namespace mazewright
