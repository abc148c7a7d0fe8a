#include "headers/survey.h"

#include <set>

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "headers/cache_entry.h"
#include "headers/header_index.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "support/diagnostics.h"
#include "support/installation.h"

namespace kiln {
namespace {

struct IncludeGraph {
  llvm::MapVector<clang::FileEntryRef, llvm::SetVector<clang::FileEntryRef>> includes;
  std::set<std::string> names;
};

class IncludeRecorder : public clang::PPCallbacks {
 public:
  IncludeRecorder(const clang::SourceManager& sources, IncludeGraph& graph)
      : sources_(sources), graph_(graph) {}

  void InclusionDirective(clang::SourceLocation hash, const clang::Token&, llvm::StringRef name,
                          bool, clang::CharSourceRange, clang::OptionalFileEntryRef file,
                          llvm::StringRef, llvm::StringRef, const clang::Module*, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    record(hash, name, file);
  }

  void HasInclude(clang::SourceLocation where, llvm::StringRef name, bool,
                  clang::OptionalFileEntryRef file, clang::SrcMgr::CharacteristicKind) override {
    record(sources_.getExpansionLoc(where), name, file);
  }

 private:
  void record(clang::SourceLocation where, llvm::StringRef name, clang::OptionalFileEntryRef file) {
    graph_.names.insert(name.str());
    if (!file) return;
    graph_.includes[*file];
    if (sources_.isWrittenInMainFile(where)) return;
    graph_.includes[*sources_.getFileEntryRefForID(sources_.getFileID(where))].insert(*file);
  }

  const clang::SourceManager& sources_;
  IncludeGraph& graph_;
};

// Those in branches that were skipped too: a user's macro could switch to one.
void add_identifiers(clang::FileEntryRef file, const clang::Preprocessor& preprocessor,
                     std::set<llvm::StringRef>& names) {
  clang::SourceManager& sources = preprocessor.getSourceManager();
  const clang::FileID id = sources.getOrCreateFileID(file, clang::SrcMgr::C_System);
  clang::Lexer lexer(id, sources.getBufferOrFake(id), sources, preprocessor.getLangOpts());
  // In C++ these come out the same either way, which lets -std=c++NN share -std=gnu++NN's module.
  const bool ignores_strictness =
      is_listed("features.h limits.h stdarg.h", Path(file.getName().str()).filename().native());
  clang::Token token;
  do {
    lexer.LexFromRawLexer(token);
    if (token.isNot(clang::tok::raw_identifier)) continue;
    const llvm::StringRef name = token.getRawIdentifier();
    if (!ignores_strictness || name != "__STRICT_ANSI__") names.insert(name);
  } while (token.isNot(clang::tok::eof));
}

// Users install libraries into the sysroot too, so it keeps a list of Kiln's own.
std::set<std::string> own_headers() {
  std::set<std::string> paths;
  const std::string installed = read_file(sysroot_folder() / "installed-headers.txt");
  for (const llvm::StringRef name : llvm::split(llvm::StringRef(installed).rtrim(), '\n')) {
    paths.insert(format("cache/sysroot/include/{}", name));
  }
  for (const Path& file : std::filesystem::directory_iterator(root_folder() / "clang/include")) {
    paths.insert(relative_to_root(file.native()).str());
  }
  return paths;
}

std::string make_index(const IncludeGraph& graph, const clang::Preprocessor& preprocessor) {
  HeaderIndex index;
  std::set<llvm::StringRef> mentioned;
  for (const auto& [file, includes] : graph.includes) {
    HeaderIndex::Header& header =
        index.headers.emplace_back(relative_to_root(file.getName()), file.getSize());
    for (const clang::FileEntryRef included : includes) {
      header.includes.push_back(graph.includes.find(included) - graph.includes.begin());
    }
    add_identifiers(file, preprocessor, mentioned);
  }
  index.mentioned_names.assign(mentioned.begin(), mentioned.end());
  index.included_names.assign(graph.names.begin(), graph.names.end());
  std::set<std::string> own = own_headers();
  for (const HeaderIndex::Header& header : index.headers) own.insert(header.path.str());
  index.own_headers.assign(own.begin(), own.end());
  const std::string environment = describe_environment(preprocessor, index);
  index.environment = environment;
  return index.serialize();
}

std::string make_module_map(const IncludeGraph& graph, const clang::HeaderSearch& search) {
  std::string text = format("module {} [system] {{\n", kHeaderModuleName);
  for (const auto& [number, entry] : llvm::enumerate(graph.includes)) {
    // The shim's headers do not stand alone: each is a part of the libc++ header that includes it.
    const bool is_fragment = entry.first.getName().contains("/__kiln/");
    if (is_fragment || !search.isFileMultipleIncludeGuarded(entry.first)) continue;
    text += format("  module header{} {{ header \"{}\" export * }\n", number,
                   relative_to_root(entry.first.getName()));
  }
  return text + "}\n";
}

class SurveyAction : public clang::PreprocessOnlyAction {
 public:
  Survey result;

 private:
  void ExecuteAction() override {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    IncludeGraph graph;
    preprocessor.addPPCallbacks(
        std::make_unique<IncludeRecorder>(preprocessor.getSourceManager(), graph));
    PreprocessOnlyAction::ExecuteAction();
    result = {.index = make_index(graph, preprocessor),
              .module_map = make_module_map(graph, preprocessor.getHeaderSearchInfo())};
  }
};

}  // namespace

Survey survey_headers(const Strings& step) {
  clang::CompilerInstance compiler(parse_step(step));
  compiler.createVirtualFileSystem();
  compiler.createDiagnostics();
  SurveyAction action;
  if (!compiler.ExecuteAction(action)) throw BuildFailed();
  return std::move(action.result);
}

}  // namespace kiln
