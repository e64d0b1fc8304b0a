#include "editor/panels/name_editors.h"

#include <unordered_map>

#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

#include "core/base/printable.h"
#include "core/edit/definitions.h"
#include "core/edit/display_name.h"
#include "editor/panels/field_editor.h"
#include "editor/panels/field_text.h"
#include "editor/widgets/plain.h"

namespace mazewright {
namespace {

/// Entities are listed by id, and shown by name.
QStringList captionsOf(const Level& level, const Field& field, const std::vector<std::string>& names) {
    std::unordered_map<std::string_view, std::string> shown;
    for (const std::string& name : names) shown.emplace(name, printable(name));
    if (isLink(field.refers)) {
        forEachEntity(level, [&](const auto& entity, std::size_t index) {
            if (const auto found = shown.find(entity.id); found != shown.end())
                found->second = displayName(level, entity, index);
        });
    }
    QStringList captions;
    for (const std::string& name : names) captions << QString::fromStdString(shown.at(name));
    return captions;
}

class ChoiceEditor : public FieldEditor {
public:
    explicit ChoiceEditor(const Field& field) : FieldEditor(field) {
        combo_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        combo_->setPlaceholderText(mixedWord());
        combo_->setMaxVisibleItems(20);
        addControl(combo_);
        connect(combo_, &QComboBox::activated, this, [this](int row) { enterText(combo_->itemData(row).toString()); });
        if (takesImages()) {
            addChooser("open", tr("Choose an image file"), [this] { return chooseImage(window(), current_); });
        } else if (field.refers == Refers::ModelFile) {
            addChooser("open", tr("Choose a model file"),
                       [this] { return chooseModelFile(window(), QFileInfo(current_).path()); });
        } else if (field.refers == Refers::KeyName) {
            addChooser("add", tr("Type another name"), [this] {
                return QInputDialog::getText(window(), tr("Key"), tr("Name:"), QLineEdit::Normal, current_).trimmed();
            });
        } else if (field.refers == Refers::Sky) {
            addChooser("paint", tr("Choose a colour"), [this] {
                const QColor color = QColorDialog::getColor(Qt::white, window());
                return color.isValid() ? color.name() : QString();
            });
        }
    }

    void showValues(const Level& level, const std::vector<Value>& values) override {
        current_ = sharedText(values);
        QStringList names;
        if (!field().noneWord.empty()) names << textOf(field(), {});
        for (const std::string_view choice : field().choices) names << QString::fromStdString(std::string(choice));
        for (const std::string& name : namesFor(level, field())) names << QString::fromStdString(name);
        if (!current_.isEmpty() && !names.contains(current_)) names << current_;
        if (names != std::exchange(names_, names)) {
            combo_->clear();
            std::vector<std::string> plain;
            for (const QString& name : names) plain.push_back(name.toStdString());
            QStringList captions = captionsOf(level, field(), plain);
            for (const QString& name : names)
                combo_->addItem(takesFiles() ? QFileInfo(name).fileName() : captions.takeFirst(), name);
        }
        combo_->setCurrentIndex(static_cast<int>(names.indexOf(current_)));
    }

private:
    bool takesImages() const { return field().refers == Refers::Texture || field().refers == Refers::SheetImage; }
    bool takesFiles() const { return takesImages() || field().refers == Refers::ModelFile; }

    QComboBox* combo_ = new QComboBox;
    QStringList names_;
    QString current_;
};

/// A button whose menu ticks names on and off.
class NamesEditor : public FieldEditor {
public:
    explicit NamesEditor(const Field& field) : FieldEditor(field) {
        button_->setObjectName("field");
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button_->setMenu(new QMenu(this));
        addControl(button_);
        connect(button_->menu(), &QMenu::aboutToShow, this, &NamesEditor::fillMenu);
    }

    void showValues(const Level& level, const std::vector<Value>& values) override {
        level_ = &level;
        chosen_ = areAlike(values) ? std::get<std::vector<std::string>>(values.front()) : std::vector<std::string>{};
        const QString text = chosen_.empty() ? tr("none") : captionsOf(level, field(), chosen_).join(", ");
        button_->setText(areAlike(values) ? plainCaption(text) : mixedWord());
    }

private:
    void fillMenu() {
        constexpr std::size_t kMostOffered = 200;  // More are linked by clicking them on the plan.
        QMenu& menu = *button_->menu();
        menu.clear();
        std::vector<std::string> names = namesFor(*level_, field());
        names.resize(std::min(names.size(), kMostOffered));
        for (const std::string& name : chosen_) {
            if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
        }
        QStringList captions = captionsOf(*level_, field(), names);
        for (const std::string& name : names) {
            QAction* action = menu.addAction(plainCaption(captions.takeFirst()), this, [this, name] {
                std::vector<std::string> next = chosen_;
                if (std::erase(next, name) == 0) next.push_back(name);
                emit entered(next);
            });
            action->setCheckable(true);
            action->setChecked(std::find(chosen_.begin(), chosen_.end(), name) != chosen_.end());
        }
        if (names.empty()) menu.addAction(tr("Nothing that fits has an id yet"))->setEnabled(false);
    }

    QPushButton* button_ = new QPushButton;
    const Level* level_ = nullptr;
    std::vector<std::string> chosen_;
};

}  // namespace

FieldEditor* newChoiceEditor(const Field& field) { return new ChoiceEditor(field); }
FieldEditor* newNamesEditor(const Field& field) { return new NamesEditor(field); }

QString chooseImage(QWidget* parent, const QString& beside) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) patterns << "*." + QString(format);
    return QFileDialog::getOpenFileName(parent, FieldEditor::tr("Choose an Image"), QFileInfo(beside).path(),
                                        FieldEditor::tr("Images (%1)").arg(patterns.join(' ')));
}

QString chooseModelFile(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, FieldEditor::tr("Choose a Model"), folder,
                                        FieldEditor::tr("Models (*.gltf *.glb *.obj);;All files (*)"));
}

}  // namespace mazewright
