#pragma once

#include <QListWidget>

#include "editor/tools/toolbox.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// The styles, materials, sheets and models to draw with, as thumbnails under a heading for each.
class Palette : public QListWidget {
    Q_OBJECT

public:
    Palette(Document& document, Toolbox& toolbox);

signals:
    /// The designer wants to edit a style, material, sheet or model of the level's own.
    void editingAsked(const mazewright::Subject& definition);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// One item of the list.
    struct Swatch {
        Subject definition;  ///< Part::Maze for plain walls.
        Style style;
        std::string picture;   ///< The material, sheet or model that it shows.
        QString heading = {};  ///< In place of all the above.
        bool operator==(const Swatch&) const = default;
    };

    std::vector<Swatch> swatchesOfLevel() const;
    void refresh(bool picturesChanged);
    void fitItems();
    void paintThumbnails();
    void showBrush();
    void take(int row);

    Document& document_;
    Toolbox& toolbox_;
    std::vector<Swatch> swatches_;
    Background painter_;
};

}  // namespace mazewright
