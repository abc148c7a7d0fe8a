#include "options/arguments.h"

#include <algorithm>
#include <filesystem>
#include <memory>

#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/Arg.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Option/Option.h"
#include "llvm/Support/Path.h"
#include "options/own_options.h"
#include "options/unsupported.h"
#include "options/words.h"
#include "support/diagnostics.h"

namespace kiln {
namespace {

using namespace clang::options;  // NOLINT(google-build-using-namespace): the OPT_ names.
using llvm::opt::Arg;
namespace types = clang::driver::types;

// Emscripten's own warning groups, which Clang would complain about.
constexpr std::string_view kDriverWarnings =
    "absolute-paths almost-asm closure compatibility em-js-i64 emcc experimental export-main "
    "js-compiler legacy-settings limited-postlink-optimizations linkflags "
    "map-unrecognized-libraries "
    "pthreads-mem-growth transpile undefined unsupported unused-main version-check";

bool is_driver_warning(llvm::StringRef flag) {
  if (!flag.consume_front("-W")) return false;
  flag.consume_front("no-");
  flag.consume_front("error=");
  return is_listed(kDriverWarnings, flag);
}

// Clang's own table says how many words each of its flags spans, and what kind of flag it is.
class ClangFlagReader {
 public:
  ClangFlagReader(Arguments& arguments, Errors& errors) : arguments_(arguments), errors_(errors) {}

  void take(const Arg& flag, const Strings& words) {
    if (take_input(flag) || take_linker_flag(flag) || take_debug_level(flag, words.front())) return;
    if (flag.getOption().matches(OPT_UNKNOWN)) {
      reject(words.front());
    } else if (flag.getOption().matches(OPT_o)) {
      arguments_.output = flag.getValue();
    } else if (flag.getOption().matches(OPT__HASH_HASH_HASH)) {
      arguments_.dry_run = true;
    } else if (flag.getOption().matches(OPT_O_Group)) {
      take_optimization(words.front());
    } else if (!is_driver_warning(words.front())) {
      observe(flag);
      append(arguments_.clang_flags, words);
    }
  }

  void finish() {
    arguments_.derives_dependency_file = writes_dependencies_ && !names_dependency_file_;
    // As with GCC, headers alone are precompiled and not linked.
    if (headers_ > 0 && headers_ == files_) stop_after(Stage::Compile);
  }

 private:
  void stop_after(Stage stage) { arguments_.last_stage = std::min(arguments_.last_stage, stage); }

  bool take_input(const Arg& flag) {
    if (flag.getOption().matches(OPT_x)) {
      language_ = flag.getValue() == llvm::StringRef("none") ? "" : flag.getValue();
      return true;
    }
    if (!flag.getOption().matches(OPT_INPUT) && !flag.getOption().matches(OPT__DASH_DASH)) {
      return false;
    }
    for (const llvm::StringRef path : flag.getValues()) {
      const types::ID type =
          language_.empty()
              ? types::lookupTypeForExtension(llvm::sys::path::extension(path).substr(1))
              : types::lookupTypeForTypeSpecifier(language_.c_str());
      // A .bc file is often a plain object, and LLD reads either.
      const bool is_object =
          language_.empty() && path != "-" &&
          (type == types::TY_INVALID || type == types::TY_Object || type == types::TY_LLVM_BC);
      arguments_.inputs.push_back(
          {is_object ? Input::Kind::Object : Input::Kind::Source, path.str(), language_});
      ++files_;
      if (type != types::TY_INVALID && types::onlyPrecompileType(type)) ++headers_;
    }
    return true;
  }

  void add_linker_flag(const std::string& flag) {
    arguments_.inputs.push_back({Input::Kind::LinkerFlag, flag});
  }

  bool take_linker_flag(const Arg& flag) {
    switch (flag.getOption().getID()) {
      case OPT_l:
        arguments_.inputs.push_back({Input::Kind::Library, flag.getValue()});
        return true;
      case OPT_L:
        arguments_.library_folders.emplace_back(flag.getValue());
        return true;
      case OPT_Wl_COMMA:
      case OPT_Xlinker:
        for (const char* value : flag.getValues()) add_linker_flag(value);
        return true;
      case OPT_u:
      case OPT_z:
        add_linker_flag(flag.getSpelling().str());
        add_linker_flag(flag.getValue());
        return true;
      case OPT_r:
        arguments_.relocatable = true;
        return true;
      case OPT_shared:
        arguments_.shared = true;
        return true;
      case OPT_nostdlib:
      case OPT_nodefaultlibs:
      case OPT_nolibc:
        arguments_.links_libc = false;
        [[fallthrough]];
      case OPT_nostdlibxx:
        arguments_.links_libcxx = false;
        return true;
      // These only mean something for native executables.
      case OPT_s:
      case OPT_static:
      case OPT_static_libgcc:
      case OPT_static_libstdcxx:
      case OPT_rdynamic:
      case OPT_rpath:
      case OPT_pie:
      case OPT_no_pie:
      case OPT_nostartfiles:
      case OPT_fuse_ld_EQ:
        return true;
      default:
        return false;
    }
  }

  // Levels 1 and 2 are about names in the output, not about DWARF as they are in Clang.
  bool take_debug_level(const Arg& flag, const std::string& word) {
    if (word == "-g0" || word == "-g1" || word == "-g2") {
      arguments_.debug = static_cast<DebugLevel>(word.back() - '0');
      arguments_.clang_flags.emplace_back("-g0");
      if (word == "-g0") {
        for (const char* name : {"-gsource-map", "-gseparate-dwarf"})
          arguments_.options.reset(name);
      }
      return true;
    }
    if (flag.getOption().matches(OPT_g_Group)) arguments_.debug = DebugLevel::Dwarf;
    return false;
  }

  void take_optimization(const std::string& word) {
    const llvm::StringRef level = llvm::StringRef(word).drop_front(2);
    unsigned number = 0;
    Optimization& chosen = arguments_.optimization;
    if (level == "s" || level == "z") {
      chosen = {.speed = 2, .size = level == "s" ? 1 : 2};
    } else if (level.empty() || level == "g" || level == "fast") {
      chosen = {.speed = level.empty() ? 2 : level == "g" ? 1 : 3};
    } else if (!level.getAsInteger(10, number)) {
      chosen = {.speed = static_cast<int>(std::min(number, 3U))};
    } else {
      errors_.add({.message = format("{} is not an optimisation level", word),
                   .fix = "use -O0, -O1, -O2, -O3, -Os or -Oz"});
    }
    arguments_.clang_flags.push_back(level == "g" ? word : "-O" + chosen.name());
    if (level == "fast") arguments_.clang_flags.emplace_back("-ffast-math");
  }

  // Notes what the rest of the build needs to know of a flag that Clang gets.
  void observe(const Arg& flag) {
    const llvm::opt::Option& option = flag.getOption();
    switch (option.getID()) {
      case OPT_E:
      case OPT_M:
      case OPT_MM:
        stop_after(Stage::Preprocess);
        break;
      case OPT_c:
      case OPT_S:
      case OPT_fsyntax_only:
      case OPT__precompile:
        stop_after(Stage::Compile);
        break;
      case OPT_MD:
      case OPT_MMD:
        writes_dependencies_ = true;
        break;
      case OPT_MF:
        names_dependency_file_ = true;
        break;
      case OPT_MT:
      case OPT_MQ:
        arguments_.names_dependency_target = true;
        break;
      case OPT_flto_EQ:
      case OPT_fno_lto:
        arguments_.lto = option.matches(OPT_flto_EQ);
        break;
      case OPT_msimd128:
      case OPT_mno_simd128:
        arguments_.simd_flag = option.matches(OPT_msimd128);
        break;
      case OPT_v:
        arguments_.verbose = true;
        break;
      case OPT_w:
        arguments_.quiet = true;
        break;
      case OPT_target:
        if (const auto error =
                explain_unsupported(Request::Argument, format("--target={}", flag.getValue()))) {
          errors_.add(*error);
        } else if (!llvm::StringRef(flag.getValue()).starts_with("wasm32")) {
          errors_.add(
              {format("--target={} is not supported: Kiln builds for wasm32", flag.getValue())});
        }
        break;
      default:
        if (option.matches(OPT_dumpmachine) || option.getName().starts_with("print-")) {
          arguments_.has_clang_query = true;
        }
    }
  }

  void reject(const std::string& word) {
    std::string nearest = nearest_word(llvm::StringRef(word).split('=').first, option_names(true));
    std::string from_clang;
    const unsigned distance = clang::getDriverOptTable().findNearest(
        word, from_clang, llvm::opt::Visibility(ClangOption));
    if (distance <= 1 || (nearest.empty() && distance <= 3)) nearest = from_clang;
    errors_.add({.message = format("unknown argument: '{}'", word),
                 .fix = nearest.empty() ? "" : format("did you mean {}?", nearest)});
  }

  Arguments& arguments_;
  Errors& errors_;
  std::string language_;
  size_t files_ = 0;
  size_t headers_ = 0;
  bool writes_dependencies_ = false;
  bool names_dependency_file_ = false;
};

}  // namespace

Arguments parse_arguments(const Strings& command_line) {
  const std::vector<Word> words = expand_words(command_line);
  std::vector<const char*> argv;
  argv.reserve(words.size());
  for (const Word& word : words) argv.push_back(word.text.c_str());
  const llvm::opt::InputArgList list(argv.data(), argv.data() + argv.size());

  Arguments arguments;
  Errors errors;
  ClangFlagReader reader(arguments, errors);
  for (unsigned next = 0; next < words.size();) {
    const unsigned first = next;
    next += words[first].text.empty()
                ? 1
                : take_own_option(std::span(words).subspan(first), arguments.options, errors);
    if (next > first) continue;
    const std::unique_ptr<Arg> flag =
        clang::getDriverOptTable().ParseOneArg(list, next, llvm::opt::Visibility(ClangOption));
    if (!flag) {
      errors.add({format("{} needs a value", words[first].text)});
      break;
    }
    reader.take(*flag, Strings(argv.begin() + first, argv.begin() + next));
  }
  errors.stop_if_any();
  reader.finish();
  return arguments;
}

}  // namespace kiln
