#include "editor/dialogs/play_settings_dialog.h"

#include <set>

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QSlider>

#include "editor/widgets/key_button.h"
#include "editor/widgets/plain.h"
#include "editor/widgets/screen_fit.h"

namespace mazewright {
namespace {

class PlaySettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PlaySettingsDialog)

public:
    PlaySettingsDialog(QWidget* parent, PlaySettings& settings, const std::vector<CommandKey>& commands)
        : QDialog(parent), settings_(settings), commands_(commands) {
        setWindowTitle(tr("Play Settings"));
        auto* top = new QGridLayout;
        volume_ = addSlider(*top, tr("&Volume"), "volume", {0, 100}, &PlaySettings::setVolumePercent);
        sensitivity_ = addSlider(*top, tr("&Mouse sensitivity"), "sensitivity",
                                 {PlaySettings::kLeastSensitivity, PlaySettings::kMostSensitivity},
                                 &PlaySettings::setSensitivityPercent);
        top->addWidget(invert_, top->rowCount(), 1, 1, 2);
        connect(invert_, &QCheckBox::clicked, &settings, &PlaySettings::setInvertsMouse);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            settings_.restoreDefaults();
            showSettings();
        });
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addSpacing(6);
        column->addWidget(plainLabel(tr("Game keys"), "heading"));
        column->addWidget(plainLabel(tr("Click one, then press its new key. Backspace leaves it empty."), "faint"));
        column->addWidget(keyList(), 1);
        column->addWidget(conflicts_);
        column->addWidget(buttons);
        for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
        showSettings();
        resize(fittingSize(*this, {460, 640}));
    }

private:
    struct KeyRow {
        QLabel* name;
        std::array<KeyButton*, 2> keys;
    };

    QSlider* addSlider(QGridLayout& grid, const QString& text, const char* name, std::pair<int, int> percent,
                       void (PlaySettings::*set)(int)) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setRange(percent.first, percent.second);
        slider->setSingleStep(5);
        auto* label = new QLabel(text);
        label->setBuddy(slider);
        QLabel* value = plainLabel(tr("%1%").arg(slider->value()), "faint");
        value->setFixedWidth(fontMetrics().horizontalAdvance("0000%"));
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const int row = grid.rowCount();
        grid.addWidget(label, row, 0);
        grid.addWidget(slider, row, 1);
        grid.addWidget(value, row, 2);
        connect(slider, &QSlider::valueChanged, &settings_, set);
        connect(slider, &QSlider::valueChanged, value, [value](int now) { value->setText(tr("%1%").arg(now)); });
        return slider;
    }

    QWidget* keyList() {
        auto* list = new QWidget;
        auto* grid = new QGridLayout(list);
        grid->setContentsMargins(0, 0, 4, 0);
        grid->setSpacing(3);
        grid->setColumnStretch(0, 1);
        for (const GameKeys::Binding& binding : settings_.keys().bindings()) {
            const std::size_t index = rows_.size();
            const KeyRow& row = rows_.emplace_back(KeyRow{plainLabel(binding.name), {new KeyButton, new KeyButton}});
            grid->addWidget(row.name, static_cast<int>(index), 0);
            for (std::size_t slot = 0; slot < row.keys.size(); ++slot) {
                KeyButton* button = row.keys.at(slot);
                button->setObjectName(QStringLiteral("%1.%2").arg(binding.id).arg(slot + 1));
                button->setAccessibleName(tr("%1, key %2").arg(binding.name).arg(slot + 1));
                grid->addWidget(button, static_cast<int>(index), static_cast<int>(slot) + 1);
                connect(button, &KeyButton::chosen, this, [this, index, slot](int key) { rebind(index, slot, key); });
            }
        }
        auto* scroller = new QScrollArea;
        scroller->setWidget(list);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return scroller;
    }

    void rebind(std::size_t binding, std::size_t slot, int key) {
        GameKeys keys = settings_.keys();
        const QString loser = keys.bind(binding, slot, key);
        settings_.setKeys(keys);
        showKeys(loser.isEmpty() ? QStringList()
                                 : QStringList(tr("%1 no longer does: %2").arg(caps_.nameOf(key), loser)));
    }

    void showSettings() {
        volume_->setValue(settings_.volumePercent());
        sensitivity_->setValue(settings_.sensitivityPercent());
        invert_->setChecked(settings_.invertsMouse());
        showKeys({});
    }

    void showKeys(QStringList conflicts) {
        const GameKeys& keys = settings_.keys();
        std::set<int> contested;
        for (const auto& [command, key] : commands_) {
            const GameKeys::Binding* binding = keys.taking(key, caps_);
            if (binding == nullptr) continue;
            contested.insert(caps_.placeOf(key[0].key()));
            conflicts << tr("In play, %1 does “%2” in place of the command “%3”")
                             .arg(key.toString(QKeySequence::NativeText), binding->name, command);
        }
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            for (std::size_t slot = 0; slot < rows_[index].keys.size(); ++slot) {
                const int key = keys.bindings()[index].keys.at(slot);
                rows_[index].keys.at(slot)->showKey(caps_.nameOf(key), contested.contains(key));
            }
        }
        conflicts_->setText(conflicts.join('\n'));
        conflicts_->setVisible(!conflicts.isEmpty());
    }

    PlaySettings& settings_;
    const std::vector<CommandKey>& commands_;
    KeyCaps caps_;
    QSlider* volume_ = nullptr;
    QSlider* sensitivity_ = nullptr;
    QCheckBox* invert_ = new QCheckBox(tr("&Invert up and down"));
    std::vector<KeyRow> rows_;
    QLabel* conflicts_ = plainLabel({}, "alarm");
};

}  // namespace

void editPlaySettings(QWidget* parent, PlaySettings& settings, const std::vector<CommandKey>& commands) {
    PlaySettingsDialog(parent, settings, commands).exec();
}

}  // namespace mazewright
