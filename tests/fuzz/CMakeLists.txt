# Only the readers and what they need, built again with clang's coverage and sanitizers. scripts/fuzz runs it.
add_executable(mazewright_fuzz)
add_folders(mazewright_fuzz . ../../core/base ../../core/level ../../core/rules ../../core/edit ../../core/yaml ../../core/format
            ../../core/exchange/import ../../core/exchange/import/text ../../core/exchange/import/image
            ../../core/exchange/import/map ../../core/exchange/import/tiled ../../core/exchange/import/ldtk)
set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(mazewright_fuzz PRIVATE -O1 -g1 -D_GLIBCXX_ASSERTIONS ${checks})
target_link_options(mazewright_fuzz PRIVATE ${checks})
target_link_libraries(mazewright_fuzz PRIVATE tl::expected fmt::fmt yaml-cpp::yaml-cpp Iconv::Iconv Qt6::Gui
                      PkgConfig::Unpackers)
