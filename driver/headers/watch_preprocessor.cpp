#include <cstring>

#include "clang/Lex/Preprocessor.h"
#include "headers/watch.h"
#include "llvm/ADT/StringMap.h"
#include "support/installation.h"

namespace kiln {
namespace {

// The others, such as pack and visibility, would apply to a header that is included after them.
constexpr std::string_view kHarmlessPragmas =
    "once diagnostic system_header warning message region endregion mark push_macro pop_macro "
    "unroll nounroll loop ivdep omp unused comment deprecated";

llvm::StringRef rest_of_line(const char* start) { return {start, std::strcspn(start, "\n")}; }

class PreprocessorWatch : public clang::PPCallbacks {
 public:
  PreprocessorWatch(clang::Preprocessor& preprocessor, const HeaderIndex& index)
      : preprocessor_(preprocessor), index_(index), reported_(index.headers.size()) {
    for (const auto& [position, header] : llvm::enumerate(index.headers)) {
      positions_[header.path] = position;
    }
  }

  void MacroDefined(const clang::Token& name, const clang::MacroDirective*) override {
    note_macro_change(name);
  }

  void MacroUndefined(const clang::Token& name, const clang::MacroDefinition& definition,
                      const clang::MacroDirective*) override {
    if (definition) note_macro_change(name);
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                    clang::SourceRange, const clang::MacroArgs*) override {
    if (!definition.getMacroInfo()->isBuiltinMacro()) return;
    const clang::SourceLocation use = sources().getExpansionLoc(name.getLocation());
    if (name.getIdentifierInfo()->getName().starts_with("__has_") && is_users(use) &&
        rest_of_line(sources().getCharacterData(use)).contains("modules")) {
      give_up("the source asks whether modules are on");
    }
  }

  void PragmaDirective(clang::SourceLocation location, clang::PragmaIntroducerKind) override {
    if (!is_users(location)) return;
    // For _Pragma too, the lexer now stands before the pragma's words.
    llvm::StringRef words =
        rest_of_line(
            static_cast<clang::Lexer*>(preprocessor_.getCurrentLexer())->getBufferLocation())
            .ltrim();
    if (words.consume_front("GCC") || words.consume_front("clang")) words = words.ltrim();
    const llvm::StringRef kind =
        words.take_while([](char c) { return clang::isAsciiIdentifierContinue(c); });
    if (!is_listed(kHarmlessPragmas, kind)) hazard_ = format("#pragma {}", kind);
  }

  void InclusionDirective(clang::SourceLocation, const clang::Token& include, llvm::StringRef name,
                          bool, clang::CharSourceRange, clang::OptionalFileEntryRef file,
                          llvm::StringRef, llvm::StringRef, const clang::Module*, bool imported,
                          clang::SrcMgr::CharacteristicKind) override {
    if (!file) return;
    const auto found = positions_.find(relative_to_root(file->getName()));
    if (found == positions_.end()) return;
    require_unchanged(*file, found->second);
    if (!imported) return;
    if (!hazard_.empty()) give_up(format("{} comes before <{}>", hazard_, name));
    report_as_read(found->second, include);
  }

 private:
  [[nodiscard]] const clang::SourceManager& sources() const {
    return preprocessor_.getSourceManager();
  }

  // check_environment() has seen to what is predefined.
  [[nodiscard]] bool is_users(clang::SourceLocation location) const {
    return sources().getFileID(location) != preprocessor_.getPredefinesFileID() &&
           !is_in_own_header(location, sources(), index_);
  }

  void note_macro_change(const clang::Token& token) {
    const llvm::StringRef name = token.getIdentifierInfo()->getName();
    if (index_.mentions(name) && is_users(token.getLocation())) {
      hazard_ = format("a change to the macro {}", name);
    }
  }

  void require_unchanged(clang::OptionalFileEntryRef file, size_t position) const {
    const HeaderIndex::Header& header = index_.headers[position];
    if (!file || static_cast<uint64_t>(file->getSize()) != header.size) {
      give_up(format("{} has been changed", header.path));
    }
  }

  // Tells the writer of the dependency file of each header, in the order that the text would.
  void report_as_read(size_t position, const clang::Token& include) {
    if (reported_[position]) return;
    reported_[position] = true;
    const HeaderIndex::Header& header = index_.headers[position];
    const clang::OptionalFileEntryRef file = preprocessor_.getFileManager().getOptionalFileRef(
        format("{}/{}", root_folder().native(), header.path));
    require_unchanged(file, position);
    preprocessor_.getPPCallbacks()->FileSkipped(*file, include, clang::SrcMgr::C_System);
    for (const size_t included : header.includes) report_as_read(included, include);
  }

  clang::Preprocessor& preprocessor_;
  const HeaderIndex& index_;
  llvm::StringMap<size_t> positions_;
  std::vector<bool> reported_;
  // What a header would notice if it were included now.
  std::string hazard_;
};

}  // namespace

bool is_in_own_header(clang::SourceLocation location, const clang::SourceManager& sources,
                      const HeaderIndex& index) {
  const clang::SourceLocation use = sources.getExpansionLoc(location);
  return sources.isLoadedSourceLocation(use) || index.is_own(sources.getFilename(use));
}

void watch_preprocessor(clang::Preprocessor& preprocessor, const HeaderIndex& index) {
  preprocessor.addPPCallbacks(std::make_unique<PreprocessorWatch>(preprocessor, index));
}

}  // namespace kiln
