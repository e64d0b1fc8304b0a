#include "editor/panels/field_editor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QPointer>

#include "editor/panels/field_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/typed_number.h"
#include "editor/widgets/value_edit.h"

namespace mazewright {
namespace {

double stepOf(const Field& field) {
    if (field.type == FieldType::Integer) return 1;
    if (field.type != FieldType::Number && field.type != FieldType::Numbers) return 0;
    return QString::fromUtf8(field.unit).startsWith(u'°') ? 5 : 0.1;
}

class TextEditor : public FieldEditor {
public:
    explicit TextEditor(const Field& field) : FieldEditor(field), edit_(new ValueEdit(translated(field.unit))) {
        edit_->setStep(stepOf(field));
        addControl(edit_);
        connect(edit_, &ValueEdit::entered, this, &TextEditor::enterText);
    }

    void showValues(const Level& /*level*/, const std::vector<Value>& values) override {
        edit_->showText(sharedText(values));
        const QString example = field().type == FieldType::Custom ? tr("{key: value}")
                                : field().type == FieldType::Path ? tr("x z; x z")
                                                                  : QString();
        edit_->setPlaceholderText(areAlike(values) ? example : mixedWord());
    }

private:
    ValueEdit* edit_;
};

class ColorEditor : public TextEditor {
public:
    explicit ColorEditor(const Field& field) : TextEditor(field) {
        swatch_ = addChooser("paint", tr("Choose a colour"), [this] {
            const QColor chosen = QColorDialog::getColor(color_.isValid() ? color_ : Qt::white, window());
            return chosen.isValid() ? chosen.name() : QString();
        });
    }

    void showValues(const Level& level, const std::vector<Value>& values) override {
        TextEditor::showValues(level, values);
        color_ = QColor(sharedText(values));
        QImage patch(1, 1, QImage::Format_RGB32);
        patch.fill(color_);
        swatch_->setIcon(color_.isValid() ? thumbnailOf(patch) : namedIcon("paint"));
    }

private:
    QToolButton* swatch_;
    QColor color_;
};

class NumbersEditor : public FieldEditor {
public:
    explicit NumbersEditor(const Field& field) : FieldEditor(field) {
        for (std::size_t index = 0; index < field.choices.size(); ++index) {
            const bool showsUnit = field.choices.size() == 2;  // Three leave no room.
            auto* edit = edits_.emplace_back(new ValueEdit(showsUnit ? translated(field.unit) : QString()));
            const QString name = translated(std::string(field.choices[index]).c_str());
            edit->setToolTip(name + ", " + translated(field.unit));
            edit->setStep(stepOf(field));
            addControl(edit);
            edit->setAccessibleName(translated(field.label) + ' ' + name);
            connect(edit, &ValueEdit::entered, this, [this, index](const QString& text) {
                const Result<double> number = typedNumber(text);
                number ? emit partEntered(index, *number) : enterText(text);
            });
        }
    }

    void showValues(const Level& /*level*/, const std::vector<Value>& values) override {
        for (std::size_t index = 0; index < edits_.size(); ++index) {
            std::vector<Value> parts;
            for (const Value& value : values) {
                const auto* numbers = std::get_if<std::vector<double>>(&value);
                Value& part = parts.emplace_back();
                if (numbers != nullptr) part = numbers->at(index);
            }
            edits_[index]->showText(sharedText(parts));
            edits_[index]->setPlaceholderText(mixedWord());
        }
    }

private:
    std::vector<ValueEdit*> edits_;
};

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(const Field& field) : FieldEditor(field) {
        addControl(box_);
        connect(box_, &QCheckBox::clicked, this, [this] { emit entered(box_->checkState() != Qt::Unchecked); });
    }

    void showValues(const Level& /*level*/, const std::vector<Value>& values) override {
        const Qt::CheckState shared = values.front() == Value(true) ? Qt::Checked : Qt::Unchecked;
        box_->setTristate(false);
        box_->setCheckState(areAlike(values) ? shared : Qt::PartiallyChecked);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

}  // namespace

FieldEditor::FieldEditor(const Field& field) : field_(field) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
}

void FieldEditor::addControl(QWidget* control, int stretch) {
    static_cast<QHBoxLayout*>(layout())->addWidget(control, stretch);
    if (focusProxy() != nullptr) return;
    setFocusProxy(control);
    control->setAccessibleName(translated(field_.label));
}

QToolButton* FieldEditor::addChooser(const QString& icon, const QString& name, const std::function<QString()>& choose) {
    QToolButton* button = iconButton(icon, name);
    addControl(button, 0);
    connect(button, &QToolButton::clicked, this, [this, choose] {
        const QPointer<FieldEditor> alive(this);
        const QString chosen = choose();
        if (alive && !chosen.isEmpty()) enterText(chosen);
    });
    return button;
}

void FieldEditor::enterText(const QString& text) {
    const Result<Value> value = valueOf(field_, text);
    value ? emit entered(*value) : emit refused(QString::fromStdString(value.error().message));
}

QString FieldEditor::sharedText(const std::vector<Value>& values) const {
    return areAlike(values) ? textOf(field_, values.front()) : QString();
}

bool FieldEditor::areAlike(const std::vector<Value>& values) {
    return std::adjacent_find(values.begin(), values.end(), std::not_equal_to<>()) == values.end();
}

FieldEditor* newFieldEditor(const Field& field) {
    if (field.type == FieldType::Names) return newNamesEditor(field);
    if (field.type == FieldType::Choice || field.refers != Refers::Nothing) return newChoiceEditor(field);
    if (field.type == FieldType::Flag) return new FlagEditor(field);
    if (field.type == FieldType::Numbers) return new NumbersEditor(field);
    if (field.type == FieldType::Color) return new ColorEditor(field);
    return new TextEditor(field);
}

}  // namespace mazewright
