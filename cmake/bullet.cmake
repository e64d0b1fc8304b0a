# The target Bullet::Double. In single precision, rays against long boxes are off by up to 0.2 m.

# Debian and conda-forge have both builds and rename the double one. Upstream's one build is `bullet`, whatever its
# precision, and comes without a .pc file where MSVC made it.
pkg_search_module(Bullet QUIET bullet-float64 bullet)
if(Bullet_FOUND)
  set(bullet_headers ${Bullet_INCLUDE_DIRS})
  set(bullet_libraries ${Bullet_LINK_LIBRARIES})
else()
  find_package(Bullet REQUIRED)
  set(bullet_headers ${BULLET_INCLUDE_DIRS})
  set(bullet_libraries ${BULLET_LIBRARIES})
endif()
add_library(Bullet::Double INTERFACE IMPORTED)
target_include_directories(Bullet::Double INTERFACE ${bullet_headers})
target_link_libraries(Bullet::Double INTERFACE ${bullet_libraries})
target_compile_definitions(Bullet::Double INTERFACE BT_USE_DOUBLE_PRECISION)

# Most of a single-precision library links with double-precision headers, and then answers wrongly. A function that
# takes a btScalar does not link, since the type is part of its symbol.
include(CheckCXXSourceCompiles)
include(CMakePushCheckState)
cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_LIBRARIES Bullet::Double)
check_cxx_source_compiles([[
  #include <BulletCollision/CollisionShapes/btBoxShape.h>
  int main() {
      btVector3 size(1, 1, 1);
      btBoxShape(size).btBoxShape::calculateLocalInertia(btScalar(1), size);
  }]] MAZEWRIGHT_BULLET_IS_DOUBLE)
cmake_pop_check_state()
if(NOT MAZEWRIGHT_BULLET_IS_DOUBLE)
  list(JOIN bullet_libraries "\n  " listed)
  message(FATAL_ERROR "Mazewright needs Bullet in double precision, because single precision puts rays off by up to "
                      "0.2 m. These libraries do not link as such:\n  ${listed}\nBuild Bullet with "
                      "-DUSE_DOUBLE_PRECISION=ON, name its prefix in CMAKE_PREFIX_PATH, and configure a fresh build "
                      "folder. docs/install.md has other ways.")
endif()
