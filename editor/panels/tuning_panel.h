#pragma once

#include <QScrollArea>

#include "editor/document/document.h"
#include "editor/view/play_mode.h"

class QGridLayout;
class QLabel;

namespace mazewright {

class FieldEditor;
class FieldSlider;

/// Sliders for the camera, mover and weapon that a play-test is using or, without one, that it starts with.
/// A selected enemy's weapon takes the place of the player's.
class TuningPanel : public QScrollArea {
    Q_OBJECT

public:
    TuningPanel(Document& document, const PlayMode& play);

    /// It follows play only while it is in sight. A tab behind another counts as visible, and so cannot tell.
    void setInSight(bool inSight);
    bool isInSight() const { return inSight_; }
    /// Makes a drag in progress one undo step.
    void settle();

private:
    struct Row {
        const Field* field;
        FieldEditor* editor;
        FieldSlider* slider;  ///< Null for what is no number.
        QLabel* objection;
    };
    struct Section {
        Subject subject;
        QWidget* body = nullptr;
        std::vector<Row> rows = {};
    };
    struct Drag {
        Subject subject;
        const Field* field;
        Value value;
    };

    std::array<Subject, 3> subjectsInUse() const;
    void followPlay();
    void refresh();
    void build(Section& section);
    void addRow(QGridLayout& grid, Section& section, const Field& field);
    void slide(const Subject& subject, const Row& row);
    Result<void> enter(const Subject& subject, const Field& field, const Value& value, bool merging = false);

    Document& document_;
    const PlayMode& play_;
    std::array<Section, 3> sections_;
    std::optional<Drag> drag_;
    bool inSight_ = false;
};

}  // namespace mazewright
