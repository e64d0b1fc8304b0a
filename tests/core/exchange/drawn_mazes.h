#pragma once

#include <QBuffer>
#include <QPainter>

#include "core/base/random.h"
#include "tests/core/exchange/import_samples.h"

namespace mazewright::test {

inline QByteArray encoded(const QImage& image, const char* format = "png") {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// A random maze with one way between any two cells, and an opening at the top and at the bottom. Its places are the
/// corners, edges and cells in turn, so cell (0, 0) is place (1, 1).
struct DrawnMaze {
    QStringList places;   ///< `#` or `.`.
    QList<QPoint> route;  ///< From the one opening to the other.

    DrawnMaze(int columns, int rows, Random& random) : places(2 * rows + 1, QString(2 * columns + 1, '#')) {
        const QPoint last(2 * random.below(columns) + 1, 2 * rows - 1);
        const int first = 2 * random.below(columns) + 1;
        QList<QPoint> way{{first, 0}, {first, 1}};
        for (const QPoint place : way) open(place);
        while (!way.isEmpty()) {
            const QPoint here = way.back();
            if (here == last) route = way + QList{last + QPoint(0, 1)};
            QList<QPoint> steps{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
            steps.removeIf([&](QPoint step) { return !rect().contains(here + 2 * step) || !isWall(here + 2 * step); });
            if (steps.isEmpty()) {
                way.resize(way.size() - 2);
                continue;
            }
            const QPoint step = steps[random.below(static_cast<int>(steps.size()))];
            way << open(here + step) << open(here + 2 * step);
        }
        open(route.back());
    }

    QRect rect() const { return {0, 0, static_cast<int>(places[0].size()), static_cast<int>(places.size())}; }
    bool isWall(QPoint place) const { return places[place.y()][place.x()] == '#'; }

private:
    QPoint open(QPoint place) {
        places[place.y()][place.x()] = '.';
        return place;
    }
};

/// How a program draws a maze. Sizes are in pixels.
struct DrawingStyle {
    int wall = 2;
    QSize passage{14, 14};
    int margin = 0;
    QColor ink = Qt::black;
    QColor paper = Qt::white;

    QRect pixelsOf(QPoint place) const {
        const auto start = [&](int index, int wide) { return margin + index / 2 * (wall + wide) + index % 2 * wall; };
        return {QPoint(start(place.x(), passage.width()), start(place.y(), passage.height())),
                QPoint(start(place.x() + 1, passage.width()) - 1, start(place.y() + 1, passage.height()) - 1)};
    }

    QImage draw(const DrawnMaze& maze) const {
        const QPoint last = pixelsOf(maze.rect().bottomRight()).bottomRight();
        QImage image(last.x() + 1 + margin, last.y() + 1 + margin, QImage::Format_ARGB32);
        image.fill(paper);
        QPainter painter(&image);
        for (int y = 0; y < maze.rect().height(); ++y) {
            for (int x = 0; x < maze.rect().width(); ++x) {
                if (maze.isWall({x, y})) painter.fillRect(pixelsOf({x, y}), ink);
            }
        }
        return image;
    }
};

}  // namespace mazewright::test
