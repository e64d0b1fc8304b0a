#pragma once

#include <QIcon>

#include "core/exchange/import/meaning.h"
#include "editor/widgets/background.h"

namespace mazewright {

/// One line of a drop-down list.
struct MeaningOption {
    Meaning meaning;
    QString text;
    QIcon icon = {};
};

/// What a symbol may be made to mean, in words and pictures: a kind, and for most kinds a detail.
class MeaningOptions : public QObject {
    Q_OBJECT

public:
    MeaningOptions();

    MeaningOption kindOf(const Meaning& meaning) const;
    /// The material, key, facing or height. Its text is empty if the kind has no detail.
    MeaningOption detailOf(const Meaning& meaning) const;

    /// Each kind with its usual detail, except that of `current`, which keeps its own.
    std::vector<MeaningOption> kinds(const std::optional<Meaning>& current) const;
    /// Those of its kind, with its own among them.
    std::vector<MeaningOption> details(const Meaning& current) const;

signals:
    void swatchesPainted();

private:
    std::map<std::string, QIcon> swatches_;  ///< By material.
    Background painter_;
};

/// A small rounded patch of one colour.
QIcon colorSwatch(QRgb color);

}  // namespace mazewright
