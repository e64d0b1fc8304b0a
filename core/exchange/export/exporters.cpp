#include "core/exchange/export/exporters.h"

#include "core/exchange/messages.h"

namespace mazewright {
namespace {

struct Exporter {
    QStringView ending;
    Result<std::string> (*write)(const ExportJob&);
};

Result<std::string> exportYaml(const ExportJob& job) { return writeLevelYaml(job.level, job.folder, job.source); }

constexpr auto kExporters = std::to_array<Exporter>({
    {u"yaml", exportYaml},
    {u"yml", exportYaml},
    {u"json", exportJson},
    {u"glb", exportGlb},
    {u"svg", exportSvg},
    {u"png", exportPng},
});

}  // namespace

Result<std::string> exportBytes(const QString& ending, const ExportJob& job) {
    QStringList known;
    for (const Exporter& exporter : kExporters) {
        if (exporter.ending.compare(ending, Qt::CaseInsensitive) == 0) return exporter.write(job);
        known << '.' + exporter.ending.toString();
    }
    return refusal(Files::tr("the name must end in one of %1, which chooses the format").arg(known.join(", ")));
}

}  // namespace mazewright
