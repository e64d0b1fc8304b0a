# The model, the files and the simulation. No Qt.
add_library(core STATIC)
add_folders(core base level level/kinds rules edit reuse generate yaml format physics sim camera sound mesh light)
add_folders(core analysis analysis/floor analysis/solver analysis/reasons analysis/orders analysis/traps analysis/problems)
add_product_warnings(core)
target_link_libraries(core PUBLIC tl::expected fmt::fmt PRIVATE Bullet::Double yaml-cpp::yaml-cpp Iconv::Iconv)

add_subdirectory(embed)
if(MAZEWRIGHT_LIBRARY_ONLY)
  return()
endif()

# Files on disk, other people's formats and pictures. Qt, but no display.
add_library(exchange STATIC)
add_folders(exchange exchange exchange/export exchange/pack)
add_folders(exchange exchange/import exchange/import/text exchange/import/image)
add_folders(exchange exchange/import/map exchange/import/tiled exchange/import/ldtk)
add_folders(exchange exchange/art exchange/model exchange/bake exchange/props exchange/plan)
add_product_warnings(exchange)
target_link_libraries(exchange PUBLIC core Qt6::Core Qt6::Gui PRIVATE Qt6::Svg nlohmann_json::nlohmann_json)
target_link_libraries(exchange PRIVATE PkgConfig::Unpackers PkgConfig::Zip PkgConfig::TinyObj)
