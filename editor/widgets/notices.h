#pragma once

#include <functional>
#include <map>

#include <QWidget>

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
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(QWidget& view);

    /// Takes the place of the notice on the same topic.
    void post(const QString& topic, const Notice& notice);
    void withdraw(const QString& topic);
    /// Empty when there is no notice on that topic.
    QString textOf(const QString& topic) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    std::map<QString, QWidget*> cards_;
};

}  // namespace mazewright
