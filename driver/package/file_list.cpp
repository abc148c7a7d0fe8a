#include "package/file_list.h"

#include <fnmatch.h>

#include <algorithm>
#include <optional>
#include <set>

#include "support/diagnostics.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

struct Mapping {
  std::string source;
  std::optional<std::string> destination;
};

// SOURCE or SOURCE@DESTINATION, where `@@` stands for one `@`.
Mapping parse_mapping(std::string_view text) {
  Mapping mapping;
  for (size_t at = 0; at < text.size(); ++at) {
    const bool is_escape = text.substr(at).starts_with("@@");
    if (text[at] == '@' && !is_escape && !mapping.destination) {
      mapping.destination.emplace();
      continue;
    }
    (mapping.destination ? *mapping.destination : mapping.source) += text[at];
    if (is_escape) ++at;
  }
  return mapping;
}

class Lister {
 public:
  Lister(const Options& options, std::string_view flag)
      : flag_(flag), patterns_(options.list("--exclude-file")) {}

  void add_argument(const std::string& argument) {
    argument_ = format("{} {}", flag_, argument);
    const Mapping mapping = parse_mapping(argument);
    try {
      add(mapping.source, (Path("/") / destination_of(mapping)).lexically_normal());
    } catch (const fs::filesystem_error& error) {
      fail({format("{}: cannot read '{}': {}", argument_, error.path1().string(),
                   error.code().message())});
    }
  }

  FileList take() { return std::move(files_); }

 private:
  [[nodiscard]] Path destination_of(const Mapping& mapping) const {
    const Path source = mapping.source;
    if (!fs::exists(source)) {
      fail({.message = format("{}: no such file or directory: '{}'", argument_, mapping.source),
            .fix = mapping.destination ? "if the @ is part of the name, write it as @@" : ""});
    }
    if (mapping.destination) {
      const Path destination = *mapping.destination;
      const bool names_folder = !("/" / destination).lexically_normal().has_filename();
      return names_folder && !fs::is_directory(source) ? destination / source.filename()
                                                       : destination;
    }
    Path relative = fs::absolute(source).lexically_normal().lexically_relative(fs::current_path());
    if (*relative.begin() == "..") {
      fail({.message = format("{}: this lies outside the working directory", argument_),
            .fix = format("say where the program should find it, as in {}@/data", mapping.source)});
    }
    return relative;
  }

  // The last pattern that matches decides; one that starts with `!` keeps the file.
  [[nodiscard]] bool is_excluded(const Path& source) const {
    bool excluded = false;
    for (const std::string& pattern : patterns_) {
      const bool keeps = pattern.starts_with('!');
      if (fnmatch(pattern.c_str() + (keeps ? 1 : 0), source.c_str(), 0) == 0) excluded = !keeps;
    }
    return excluded;
  }

  void add(const Path& source, const Path& destination) {
    if (is_excluded(source)) return;
    if (fs::is_directory(source)) {
      add_folder(source, destination);
    } else if (fs::is_regular_file(source)) {
      record(destination, source);
    } else {
      fail({.message =
                format("{}: '{}' is neither a file nor a directory", argument_, source.string()),
            .fix = "leave it out with --exclude-file"});
    }
  }

  void add_folder(const Path& source, const Path& destination) {
    const auto [ancestor, is_new] = ancestors_.insert(fs::canonical(source));
    if (!is_new) {
      fail({.message =
                format("{}: '{}' links to a directory that holds it", argument_, source.string()),
            .fix = "leave it out with --exclude-file"});
    }
    record(destination.has_filename() ? destination : destination.parent_path(), {});
    for (const Path& child : std::set<Path>(fs::directory_iterator(source), {})) {
      add(child, destination / child.filename());
    }
    ancestors_.erase(ancestor);
  }

  // Of two files for one path, the first stays.
  void record(const Path& destination, const Path& source) {
    if (destination == "/") return;
    const auto [entry, is_new] = files_.emplace(destination, source);
    if (entry->second.empty() != source.empty()) {
      fail({format("{}: {} would be both a file and a directory", argument_, entry->first)});
    }
    if (is_new) record(destination.parent_path(), {});
  }

  std::string flag_;
  Strings patterns_;
  // The one being listed, for messages.
  std::string argument_;
  std::set<Path> ancestors_;
  FileList files_;
};

}  // namespace

FileList list_files(const Options& options, std::string_view flag) {
  Lister lister(options, flag);
  for (const std::string& argument : options.list(flag)) lister.add_argument(argument);
  return lister.take();
}

}  // namespace kiln
