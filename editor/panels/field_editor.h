#pragma once

#include <QToolButton>

#include "core/base/result.h"
#include "core/level/subject.h"

namespace mazewright {

/// Shows one field of one or more things, and says what the designer enters. It changes nothing itself.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(const Field& field);

    /// One value for each thing; there is at least one.
    virtual void showValues(const Level& level, const std::vector<Value>& values) = 0;

signals:
    void entered(const mazewright::Value& value);
    /// One of several numbers, such as the x of a place. Each thing keeps its others.
    void partEntered(std::size_t index, double number);
    void refused(const QString& cause);

protected:
    const Field& field() const { return field_; }
    /// The first control takes the editor's focus.
    void addControl(QWidget* control, int stretch = 1);
    /// Adds a button that enters the text which `choose` asks for, unless that is empty.
    QToolButton* addChooser(const QString& icon, const QString& name, const std::function<QString()>& choose);
    void enterText(const QString& text);
    /// Empty when the values differ.
    QString sharedText(const std::vector<Value>& values) const;
    static bool areAlike(const std::vector<Value>& values);
    static QString mixedWord() { return tr("mixed"); }

private:
    const Field& field_;
};

/// The editor that suits the field's type.
FieldEditor* newFieldEditor(const Field& field);
/// For a Choice, or a Text that names something.
FieldEditor* newChoiceEditor(const Field& field);
FieldEditor* newNamesEditor(const Field& field);

/// Asks for an image file. Empty when cancelled.
QString chooseImage(QWidget* parent, const QString& beside);

}  // namespace mazewright
