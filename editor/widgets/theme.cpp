#include "editor/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

#include "editor/widgets/icons.h"

namespace mazewright {
namespace {

struct Tones {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor faint;
    QColor accent;
    QColor wash;  ///< Behind what is selected.
    QColor alarm;
};

Tones tonesOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {0x22262f, 0x181b22, 0x303642, 0x3a4150, 0xe4e8f0, 0x939cad, 0x2f7de1, 0x2b4468, 0xff8078};
    }
    return {0xf3f4f7, 0xffffff, 0xe6e9ef, 0xcbd1dc, 0x20252f, 0x626b7c, 0x2470d4, 0xcfe1fa, 0xc22a20};
}

/// Fusion, with the program's own icons in place of the platform's.
class Look : public QProxyStyle {
public:
    Look() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText ||
            hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_ComboBox_AllowWheelScrolling) {
            return 0;
        }
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

    /// Check boxes and drop-down lists are flat and outlined, like the text fields beside them.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isBox = element == PE_IndicatorCheckBox;
        if (element != PE_PanelButtonCommand) QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (!isBox && element != PE_PanelButtonCommand) return;
        const QPalette palette = QApplication::palette();
        const bool focused = option->state.testFlag(State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(palette.color(focused ? QPalette::Highlight
                                      : isBox ? QPalette::PlaceholderText
                                              : QPalette::Mid));
        painter->setBrush(isBox ? QBrush() : palette.base());
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), isBox ? 2 : 4, isBox ? 2 : 4);
        painter->restore();
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
            case SP_MessageBoxCritical: return namedIcon("error");
            case SP_MessageBoxWarning: return namedIcon("warning");
            case SP_MessageBoxInformation: return namedIcon("info");
            case SP_MessageBoxQuestion: return namedIcon("unknown");
            case SP_LineEditClearButton:
            case SP_TitleBarCloseButton: return namedIcon("close");
            case SP_ToolBarHorizontalExtensionButton:
            case SP_ToolBarVerticalExtensionButton: return namedIcon("more");
            case SP_TitleBarNormalButton: return namedIcon("float");
            default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }
};

QPalette paletteOf(const Tones& tones) {
    QPalette palette(tones.button, tones.window);
    palette.setColor(QPalette::Base, tones.base);
    palette.setColor(QPalette::AlternateBase, tones.window);
    palette.setColor(QPalette::ToolTipBase, tones.base);
    palette.setColor(QPalette::Mid, tones.line);
    palette.setColor(QPalette::Highlight, tones.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, tones.accent.lighter(120));
    palette.setColor(QPalette::PlaceholderText, tones.faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tones.text);
        palette.setColor(QPalette::Disabled, role, tones.faint);
    }
    return palette;
}

QString styleSheetOf(const Tones& tones) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : {std::pair{"@window", tones.window},
                                      {"@base", tones.base},
                                      {"@button", tones.button},
                                      {"@line", tones.line},
                                      {"@text", tones.text},
                                      {"@faint", tones.faint},
                                      {"@accent", tones.accent},
                                      {"@wash", tones.wash},
                                      {"@alarm", tones.alarm}}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

}  // namespace

void applyTheme(Theme theme) {
    const Tones tones = tonesOf(theme);
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle(new Look);
    QApplication::setPalette(paletteOf(tones));
    QToolTip::setPalette(paletteOf(tones));
    qApp->setStyleSheet(styleSheetOf(tones));
    QApplication::setWindowIcon(namedIcon("mazewright"));
}

Theme savedTheme() { return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark; }

void saveTheme(Theme theme) { QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark"); }

}  // namespace mazewright
