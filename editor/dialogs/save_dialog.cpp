#include <QFileDialog>
#include <QRegularExpression>

#include "editor/dialogs/dialogs.h"
#include "editor/widgets/plain.h"

namespace mazewright {

QString askForFileToWrite(QWidget* parent, const QString& title, const QString& proposal, const QString& filter) {
    const QString ending = QFileInfo(proposal).suffix();
    QFileDialog dialog(parent, title, proposal, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        const QRegularExpression offered(R"(\*\.)" + QRegularExpression::escape(QFileInfo(path).suffix().toLower()) +
                                         "[ )]");
        if (filter.contains(offered)) return path;
        // The dialog asked about overwriting the name as it was typed, not this one.
        path += '.' + ending;
        const QString question =
            QCoreApplication::translate("SaveDialog", "“%1” exists. Replace it?").arg(QFileInfo(path).fileName());
        if (!QFileInfo::exists(path) ||
            ask(parent, question, {},
                {{QCoreApplication::translate("SaveDialog", "&Replace")},
                 {QCoreApplication::translate("SaveDialog", "Cancel"), QMessageBox::RejectRole}}) == 0) {
            return path;
        }
    }
    return {};
}

}  // namespace mazewright
