#pragma once

#include <functional>
#include <map>

#include <QScrollArea>

namespace mazewright {

struct Notice {
    struct Choice {
        QString text;
        std::function<void()> act;
    };

    QString icon;  ///< `info`, `warning` or `error`.
    QString text;
    std::vector<Choice> choices = {};  ///< Taking one also closes the notice.
    std::function<void()> dismissed = {};
};

/// Cards along the bottom of a view, for news that should not interrupt.
class Notices : public QScrollArea {
    Q_OBJECT

public:
    explicit Notices(QWidget& view);

    /// The cards go there while the view is hidden, or too small to lie under them. They set the shelf's height.
    void setShelf(QWidget& shelf);

    /// Takes the place of the notice on the same topic.
    void post(const QString& topic, const Notice& notice);
    void withdraw(const QString& topic);
    /// Empty when there is no notice on that topic.
    QString textOf(const QString& topic) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget& view_;
    QWidget* shelf_ = nullptr;
    std::map<QString, QWidget*> cards_;
};

}  // namespace mazewright
