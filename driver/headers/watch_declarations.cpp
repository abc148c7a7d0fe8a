#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/DeclLookups.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"
#include "headers/watch.h"

namespace kiln {
namespace {

// Whether lookup by argument finds this global operator, wherever it is declared.
bool takes_global_type(const clang::FunctionDecl& function) {
  return llvm::any_of(function.parameters(), [](const clang::ParmVarDecl* parameter) {
    const clang::QualType type = parameter->getType().getNonReferenceType().getCanonicalType();
    const clang::Decl* declaration = type->getAsTagDecl();
    if (const auto* specialization = type->getAs<clang::TemplateSpecializationType>()) {
      declaration = specialization->getTemplateName().getAsTemplateDecl();
    }
    return declaration != nullptr &&
           declaration->getDeclContext()->getEnclosingNamespaceContext()->isTranslationUnit();
  });
}

// Whether the templates of a header that comes later would find this without naming it.
bool reaches_later_headers(const clang::NamedDecl& declaration) {
  if (const auto* directive = llvm::dyn_cast<clang::UsingDirectiveDecl>(&declaration)) {
    return !directive->getNominatedNamespace()->isFromASTFile() &&
           !directive->getNominatedNamespace()->isStdNamespace();
  }
  if (declaration.getDeclName().getNameKind() != clang::DeclarationName::CXXOperatorName) {
    return false;
  }
  const clang::FunctionDecl* function = declaration.getAsFunction();
  return function == nullptr || !takes_global_type(*function);
}

// The C headers and libc++'s wrappers of them choose their own linkage.
bool allows_c_linkage(const clang::Module& module) {
  return llvm::all_of(module.getAllHeaders(), [](const clang::Module::Header& header) {
    const Path file = header.Entry.getName().str();
    if (!llvm::StringRef(file.native()).contains("/c++/v1/")) return true;
    return file.filename() == "__config" ||
           (file.extension() == ".h" && file.parent_path().filename() == "v1");
  });
}

class DeclarationWatch : public clang::ASTConsumer, public clang::ASTMutationListener {
 public:
  DeclarationWatch(clang::CompilerInstance& compiler, const HeaderIndex& index)
      : compiler_(compiler), index_(index) {}

  clang::ASTMutationListener* GetASTMutationListener() override { return this; }

  void AddedVisibleDecl(const clang::DeclContext* context,
                        const clang::Decl* declaration) override {
    if (!context->isTranslationUnit() && !context->isStdNamespace()) return;
    const auto* named = llvm::cast<clang::NamedDecl>(declaration);
    if (named->isImplicit() &&
        !llvm::isa<clang::UsingDirectiveDecl, clang::UsingShadowDecl>(named)) {
      return;
    }
    if (is_in_own_header(named->getLocation(), compiler_.getSourceManager(), index_)) return;
    // Clang has not finished with the declaration yet.
    unchecked_.emplace_back(context, named);
  }

  // Clang calls this before it makes the module visible.
  void HandleImplicitImportDecl(clang::ImportDecl* import) override {
    const clang::Module* module = import->getImportedModule();
    if (compiler_.getSema().isModuleVisible(module)) return;
    if (compiler_.getSema().CurContext->isExternCContext() && !allows_c_linkage(*module)) {
      give_up("a C++ header is included within extern \"C\"");
    }
    for (const auto& [context, declaration] : unchecked_) {
      if (reaches_later_headers(*declaration)) {
        give_up(declaration->getNameAsString() + " is declared before a standard header");
      }
    }
    check_names();
  }

  void HandleTranslationUnit(clang::ASTContext&) override { check_names(); }

 private:
  // Clang does not announce a friend or a block's `extern` that redeclares something.
  void add_quiet_redeclarations() {
    const clang::TranslationUnitDecl* global = compiler_.getASTContext().getTranslationUnitDecl();
    std::vector<const clang::NamedDecl*> known;
    for (const clang::DeclContextLookupResult found : global->noload_lookups(false)) {
      llvm::copy_if(found, std::back_inserter(known), std::mem_fn(&clang::Decl::isFromASTFile));
    }
    for (const clang::NamedDecl* declaration : known) {
      AddedVisibleDecl(global, declaration->getMostRecentDecl());
    }
  }

  // Clang would merge the user's declaration with the module's, or miss that they conflict.
  void check_names() {
    add_quiet_redeclarations();
    for (const auto& [context, declaration] : std::exchange(unchecked_, {})) {
      for (const clang::NamedDecl* other : context->lookup(declaration->getDeclName())) {
        if (is_hidden(*other, *declaration)) {
          give_up(declaration->getNameAsString() + " is also in a header that is not included");
        }
      }
    }
  }

  bool is_hidden(const clang::NamedDecl& other, const clang::NamedDecl& users) const {
    if (llvm::isa<clang::UsingDirectiveDecl>(other)) return false;
    if (llvm::isa<clang::NamespaceDecl>(other) && llvm::isa<clang::NamespaceDecl>(users)) {
      return false;
    }
    bool in_module = false;
    for (const clang::Decl* redeclaration : other.redecls()) {
      if (!redeclaration->isFromASTFile()) continue;
      const clang::Module* owner = redeclaration->getOwningModule();
      if (owner == nullptr || compiler_.getSema().isModuleVisible(owner)) return false;
      in_module = true;
    }
    return in_module;
  }

  clang::CompilerInstance& compiler_;
  const HeaderIndex& index_;
  // What the user has declared, in the global namespace or in std, since the last header.
  std::vector<std::pair<const clang::DeclContext*, const clang::NamedDecl*>> unchecked_;
};

}  // namespace

std::unique_ptr<clang::ASTConsumer> watch_declarations(clang::CompilerInstance& compiler,
                                                       const HeaderIndex& index) {
  return std::make_unique<DeclarationWatch>(compiler, index);
}

}  // namespace kiln
