#include <chrono>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>

#include "check.h"

namespace fs = std::filesystem;

int main() try {
  const fs::path top = fs::current_path() / "top";
  CHECK(fs::create_directories(top / "a/b"));
  std::ofstream(top / "a/b/file") << "text " << 42;
  fs::create_symlink("b/file", top / "a/link");
  fs::create_hard_link(top / "a/b/file", top / "hard");
  CHECK(fs::equivalent(top / "a/link", top / "hard") && fs::hard_link_count(top / "hard") == 2);
  CHECK(fs::canonical(top / "a/../a/link") == top / "a/b/file");

  fs::copy(top / "a", top / "copy", fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  std::set<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(top / "copy")) {
    names.insert(entry.path().lexically_relative(top));
  }
  CHECK(names == std::set<std::string>({"copy/b", "copy/b/file", "copy/link"}));
  std::string word;
  int number = 0;
  CHECK(std::ifstream(top / "copy/link") >> word >> number && number == 42);

  fs::resize_file(top / "hard", 3);
  CHECK(fs::file_size(top / "a/link") == 3 && fs::space(top).available > 0);
  const auto earlier = std::chrono::floor<std::chrono::hours>(fs::last_write_time(top / "hard"));
  fs::last_write_time(top / "hard", earlier);
  CHECK(fs::last_write_time(top / "hard") == earlier);
  fs::permissions(top / "hard", fs::perms::owner_read);
  CHECK(fs::status(top / "hard").permissions() == fs::perms::owner_read);

  std::error_code error;
  CHECK(!fs::remove(top, error) && error == std::errc::directory_not_empty);
  CHECK(fs::remove_all(top) == 10 && !fs::exists(top) && fs::exists(fs::temp_directory_path()));
  return 0;
} catch (const std::exception& error) {
  fputs(error.what(), stderr);
  return 1;
}
