#include "core/exchange/export/exporters.h"

#include "core/exchange/messages.h"

namespace mazewright {
namespace {

struct Exporter {
    QStringView ending;
    Result<FileContent> (*write)(const ExportJob&);
};

Result<FileContent> exportYaml(const ExportJob& job) { return rewriteLevelYaml(job.level, job.folder, job.source); }

/// For the formats that are made from the level alone, and so have no text to lose.
template <Result<std::string> (*Write)(const ExportJob&)>
Result<FileContent> madeAnew(const ExportJob& job) {
    return Write(job).map([](std::string&& bytes) { return FileContent{std::move(bytes)}; });
}

constexpr auto kExporters = std::to_array<Exporter>({
    {u"yaml", exportYaml},
    {u"yml", exportYaml},
    {u"json", madeAnew<exportJson>},
    {u"glb", madeAnew<exportGlb>},
    {u"svg", madeAnew<exportSvg>},
    {u"png", madeAnew<exportPng>},
});

}  // namespace

Result<FileContent> exportBytes(const QString& ending, const ExportJob& job) {
    QStringList known;
    for (const Exporter& exporter : kExporters) {
        if (exporter.ending.compare(ending, Qt::CaseInsensitive) == 0) return exporter.write(job);
        known << '.' + exporter.ending.toString();
    }
    return refusal(Files::tr("the name must end in one of %1, which chooses the format").arg(known.join(", ")));
}

}  // namespace mazewright
