// Reading and writing files, and the temporary ones of a build. Failures stop the build.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

using Path = std::filesystem::path;

std::string read_file(const Path& path);
// As read_file, without a byte order mark.
std::string read_text_file(const Path& path);
void write_file(const Path& path, std::string_view contents);

// A private folder that is made on first use and removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder() = default;
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  Path file(const Path& name);

 private:
  Path folder_;
};

// A build's outputs. Each is written beside its destination and only renamed into place by
// commit(), so a failed or interrupted build leaves the earlier ones whole.
class Outputs {
 public:
  Outputs() = default;
  Outputs(const Outputs&) = delete;
  Outputs& operator=(const Outputs&) = delete;
  ~Outputs();

  // Returns where to write. `-`, devices and pipes cannot be replaced and stand for themselves.
  Path stage(const Path& destination, bool executable = false);
  void write(const Path& destination, std::string_view contents, bool executable = false);
  // What has been written for `destination`.
  [[nodiscard]] std::string read(const Path& destination) const;
  [[nodiscard]] std::vector<Path> destinations() const;
  void commit();

 private:
  struct Staged {
    Path temporary;
    Path destination;
  };
  std::vector<Staged> staged_;
};

// Stops the build, before any work is done, if `destination` could not be written.
void require_writable(const Path& destination);

}  // namespace kiln
