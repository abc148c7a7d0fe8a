#include "bind/parse.h"

#include "bind/reader.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Mangle.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "support/process.h"

namespace kiln {
namespace {

using llvm::dyn_cast;

// The source ends with this pragma, which stands for a constant for each of the headers' macros.
constexpr const char* kPragma = "kiln_macros";

// Most macros are no constants, so the errors from trying them are not the user's.
class HeaderErrors : public clang::TextDiagnosticPrinter {
 public:
  using TextDiagnosticPrinter::TextDiagnosticPrinter;

  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    if (!is_past_headers) TextDiagnosticPrinter::HandleDiagnostic(level, diagnostic);
  }

  bool is_past_headers = false;
};

class Parse : public clang::ASTFrontendAction {
 public:
  Parse(const HeaderParse& request, HeaderErrors& errors) : request_(request), errors_(errors) {}

  std::optional<Api> api;
  // The headers that declare C functions without saying so.
  std::set<Path> c_headers;
  // Lines that undo the macros of every header that is not the system's.
  std::string undefines;

 private:
  struct Pragma : clang::PragmaHandler {
    explicit Pragma(Parse& parse) : PragmaHandler(kPragma), parse(parse) {}
    void HandlePragma(clang::Preprocessor& preprocessor, clang::PragmaIntroducer,
                      clang::Token&) override {
      preprocessor.DiscardUntilEndOfDirective();
      parse.try_macros(preprocessor);
    }
    Parse& parse;
  };

  struct Consumer : clang::ASTConsumer {
    explicit Consumer(Parse& parse) : parse(parse) {}
    void HandleTranslationUnit(clang::ASTContext& context) override { parse.read(context); }
    Parse& parse;
  };

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    compiler.getPreprocessor().AddPragmaHandler(new Pragma(*this));
    return std::make_unique<Consumer>(*this);
  }

  // Null unless the location is in one of the headers themselves.
  const Path* header_at(clang::SourceLocation location) {
    clang::SourceManager& sources = getCompilerInstance().getSourceManager();
    const clang::FileEntry* file =
        sources.getFileEntryForID(sources.getFileID(sources.getExpansionLoc(location)));
    const auto [entry, is_new] = headers_.emplace(file, nullptr);
    if (!is_new || file == nullptr) return entry->second;
    for (const Path& header : request_.headers) {
      const auto other = sources.getFileManager().getOptionalFileRef(header.string());
      if (other && &other->getFileEntry() == file) entry->second = &header;
    }
    return entry->second;
  }

  static bool may_be_constant(const clang::MacroInfo& macro) {
    int depth = 0;
    for (const clang::Token& token : macro.tokens()) {
      depth += token.is(clang::tok::l_paren) ? 1 : token.is(clang::tok::r_paren) ? -1 : 0;
      if (depth < 0 || token.isOneOf(clang::tok::l_brace, clang::tok::r_brace, clang::tok::semi,
                                     clang::tok::l_square, clang::tok::comma)) {
        return false;
      }
    }
    return depth == 0 && macro.isObjectLike() && !macro.tokens_empty() &&
           !macro.isUsedForHeaderGuard();
  }

  void try_macros(clang::Preprocessor& preprocessor) {
    clang::SourceManager& sources = preprocessor.getSourceManager();
    std::map<std::string, const clang::MacroInfo*> macros;
    for (const auto& entry : preprocessor.macros()) {
      const clang::MacroInfo* macro = preprocessor.getMacroInfo(entry.first);
      if (macro == nullptr || macro->isBuiltinMacro()) continue;
      const clang::SourceLocation location = macro->getDefinitionLoc();
      if (!sources.isInSystemHeader(location) && !sources.isInPredefinedFile(location)) {
        macros[entry.first->getName().str()] = macro;
      }
    }
    std::string constants;
    for (const auto& [name, macro] : macros) {
      // The libraries' own settings begin with an underscore.
      if (name.starts_with('_')) continue;
      undefines += format("#undef {}\n", name);
      if (header_at(macro->getDefinitionLoc()) != nullptr && may_be_constant(*macro)) {
        constants += format("constexpr auto {0}{1} = ({1});\n", kMacroPrefix, name);
      }
    }
    errors_.is_past_headers = true;
    preprocessor.getDiagnostics().setErrorLimit(0);
    preprocessor.getDiagnostics().setErrorsAsFatal(false);
    const clang::FileID file =
        sources.createFileID(llvm::MemoryBuffer::getMemBufferCopy(constants));
    preprocessor.EnterSourceFile(file, nullptr, {});
  }

  void collect(const clang::DeclContext& scope, std::vector<const clang::Decl*>& declarations) {
    for (const clang::Decl* declaration : scope.decls()) {
      const auto* variable = dyn_cast<clang::VarDecl>(declaration);
      if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration)) {
        if (!is_from_system(*declaration))
          collect(*llvm::cast<clang::DeclContext>(declaration), declarations);
      } else if (header_at(declaration->getLocation()) != nullptr ||
                 (variable != nullptr && variable->getName().starts_with(kMacroPrefix))) {
        declarations.push_back(declaration);
      }
    }
  }

  void read(clang::ASTContext& context) {
    if (errors_.getNumErrors() > 0) return;
    clang::Sema& sema = getCompilerInstance().getSema();
    clang::ASTNameGenerator mangler(context);
    const clang::SourceManager& sources = context.getSourceManager();
    const clang::SourceLocation end = sources.getLocForEndOfFile(sources.getMainFileID());

    Oracle oracle;
    oracle.complete = [&](clang::QualType type) -> const clang::CXXRecordDecl* {
      if (!type->isRecordType() || !sema.isCompleteType(end, type)) return nullptr;
      clang::CXXRecordDecl* record = type->getAsCXXRecordDecl()->getDefinition();
      sema.ForceDeclarationOfImplicitMembers(record);
      return record;
    };
    oracle.is_defined = [&](const clang::Decl& declaration) {
      const auto* function = dyn_cast<clang::FunctionDecl>(&declaration);
      const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
      return (function != nullptr && (function->isDefined() || function->isDefaulted() ||
                                      function->isTemplateInstantiation())) ||
             (variable != nullptr && variable->getDefinition() != nullptr) ||
             request_.symbols.contains(mangler.getName(&declaration));
    };
    oracle.has_type_info = [&](const clang::CXXRecordDecl& record) {
      std::string symbol;
      llvm::raw_string_ostream stream(symbol);
      std::unique_ptr<clang::MangleContext>(context.createMangleContext())
          ->mangleCXXRTTI(context.getCanonicalTagType(&record), stream);
      return context.getLangOpts().RTTI && (context.getCurrentKeyFunction(&record) == nullptr ||
                                            request_.symbols.contains(symbol));
    };

    std::vector<const clang::Decl*> declarations;
    collect(*context.getTranslationUnitDecl(), declarations);
    for (const clang::Decl* declaration : declarations) {
      const auto* function = dyn_cast<clang::FunctionDecl>(declaration);
      if (function != nullptr && function->isGlobal() && function->getDeclName().isIdentifier() &&
          function->getDeclContext()->isTranslationUnit() && !function->isTemplated() &&
          !oracle.is_defined(*function) && request_.symbols.contains(function->getName().str()) &&
          !has_c_namesake(*function)) {
        c_headers.insert(*header_at(function->getLocation()));
      }
    }
    api = read_api(context, oracle, declarations);
  }

  // Then the symbol of that name is already spoken for.
  static bool has_c_namesake(const clang::FunctionDecl& function) {
    return llvm::any_of(function.getDeclContext()->lookup(function.getDeclName()),
                        [](const clang::NamedDecl* other) {
                          const auto* namesake = dyn_cast<clang::FunctionDecl>(other);
                          return namesake != nullptr && namesake->isExternC();
                        });
  }

  const HeaderParse& request_;
  HeaderErrors& errors_;
  std::map<const clang::FileEntry*, const Path*> headers_;
};

std::string include_lines(const HeaderParse& request, const std::set<Path>& c_headers) {
  // C's keywords, which C++ spells otherwise.
  std::string text = "#define restrict __restrict\n#define _Bool bool\n";
  for (const Path& header : request.headers) {
    const std::string line = format("#include \"{}\"\n", header.string());
    text += c_headers.contains(header) ? "extern \"C\" {\n" + line + "}\n" : line;
  }
  return text;
}

}  // namespace

std::optional<Api> parse_headers(const HeaderParse& request) {
  // Only the symbols that are defined show that a header is C, which takes a second parse.
  for (std::set<Path> c_headers;;) {
    const std::string includes = include_lines(request, c_headers);
    write_file(request.source, format("{}#pragma {}\n", includes, kPragma));

    clang::CompilerInstance compiler;
    HeaderErrors errors(llvm::errs(), compiler.getDiagnosticOpts());
    compiler.createVirtualFileSystem();
    compiler.createDiagnostics(&errors, false);
    const std::vector<const char*> argv = as_argv(request.step);
    if (!clang::CompilerInvocation::CreateFromArgs(compiler.getInvocation(),
                                                   llvm::ArrayRef(argv).drop_front(2),
                                                   compiler.getDiagnostics())) {
      return {};
    }
    compiler.createDiagnostics(&errors, false);
    Parse parse(request, errors);
    compiler.ExecuteAction(parse);
    if (!parse.api) return {};

    const size_t known = c_headers.size();
    c_headers.merge(parse.c_headers);
    if (c_headers.size() > known) continue;
    parse.api->preamble = includes + parse.undefines;
    return std::move(parse.api);
  }
}

}  // namespace kiln
