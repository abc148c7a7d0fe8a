#include "bind/declarations.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/RawCommentList.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

std::string own_name(const clang::NamedDecl& declaration) {
  const auto* tag = llvm::dyn_cast<clang::TagDecl>(&declaration);
  const clang::NamedDecl* alias = tag != nullptr ? tag->getTypedefNameForAnonDecl() : nullptr;
  return (alias != nullptr ? *alias : declaration).getNameAsString();
}

// A comment belongs to a declaration that it touches. One that is set apart heads a section.
const clang::RawComment* find_comment(const clang::Decl& declaration) {
  const clang::ASTContext& context = declaration.getASTContext();
  const clang::SourceManager& sources = context.getSourceManager();
  const auto line = [&](clang::SourceLocation at) { return sources.getExpansionLineNumber(at); };
  const clang::RawComment* before = context.getRawCommentForAnyRedecl(&declaration);
  if (before != nullptr && (before->isDocumentation() || before->isTrailingComment() ||
                            line(before->getEndLoc()) + 1 >= line(declaration.getBeginLoc()))) {
    return before;
  }

  const clang::SourceLocation end = sources.getExpansionRange(declaration.getEndLoc()).getEnd();
  const auto [file, offset] = sources.getDecomposedLoc(end);
  const auto* comments = context.Comments.getCommentsInFile(file);
  if (comments == nullptr) return nullptr;
  const auto next = comments->upper_bound(offset);
  if (next == comments->end() || line(next->second->getBeginLoc()) > line(end) + 1) return nullptr;
  const llvm::StringRef rest =
      sources.getBufferData(file).substr(sources.getFileOffset(next->second->getEndLoc()));
  const bool ends_paragraph = rest.split('\n').second.split('\n').first.trim().empty();
  return ends_paragraph ? next->second : nullptr;
}

}  // namespace

Place place_of(const clang::NamedDecl& declaration) {
  Place place{own_name(declaration)};
  for (const clang::DeclContext* scope = declaration.getDeclContext(); scope != nullptr;
       scope = scope->getParent()) {
    const auto* named = llvm::dyn_cast<clang::NamedDecl>(scope);
    if (named == nullptr || scope->isInlineNamespace() || scope->isTransparentContext()) continue;
    if (const std::string name = own_name(*named); !name.empty()) place.insert(place.begin(), name);
  }
  return place;
}

std::string comment_of(const clang::Decl& declaration) {
  const clang::RawComment* comment = find_comment(declaration);
  if (comment == nullptr) return {};
  const clang::ASTContext& context = declaration.getASTContext();
  std::string text =
      comment->getFormattedText(context.getSourceManager(), context.getDiagnostics());
  for (const char* tag : {"brief", "param", "return"}) {
    text = replace_all(text, format("\\{}", tag), format("@{}", tag));
  }
  return llvm::StringRef(replace_all(text, "@brief ", "")).trim().str();
}

std::string spell(clang::QualType type, const clang::ASTContext& context) {
  clang::QualType named = type;
  while (!named->getPointeeType().isNull()) named = named->getPointeeType();
  if (const clang::TagDecl* tag = named->getAsTagDecl()) {
    const clang::AccessSpecifier access = tag->getCanonicalDecl()->getAccess();
    if (access == clang::AS_private || access == clang::AS_protected) {
      throw Unbindable("has a type that is not public");
    }
  }
  clang::PrintingPolicy policy = context.getPrintingPolicy();
  // A function may hide a struct of the same name, as stat does.
  policy.SuppressTagKeyword = false;
  policy.SuppressUnwrittenScope = true;
  policy.AnonymousTagLocations = false;
  std::string text = type.getCanonicalType().getAsString(policy);
  if (llvm::StringRef(text).contains("(unnamed") || llvm::StringRef(text).contains("(anonymous")) {
    throw Unbindable("has a type without a name");
  }
  return text;
}

bool is_plain(const clang::CXXRecordDecl& record) {
  if (!record.isAggregate() || record.getNumBases() > 0 || record.field_empty()) return false;
  const auto holds_object = [](const clang::FieldDecl* field) {
    const clang::CXXRecordDecl* held =
        field->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    return held != nullptr && !is_from_system(*held) && !is_plain(*held);
  };
  if (llvm::any_of(record.fields(), holds_object)) return false;
  return llvm::none_of(record.methods(), [](const clang::CXXMethodDecl* method) {
    return !method->isImplicit() && !method->isDefaulted() && !method->isOverloadedOperator();
  });
}

bool is_c_string(clang::QualType type) {
  if (!type->isPointerType()) return false;
  const clang::QualType pointee = type->getPointeeType();
  return pointee.isConstQualified() && pointee->isSpecificBuiltinType(clang::BuiltinType::Char_S);
}

const clang::ClassTemplateSpecializationDecl* as_standard(clang::QualType type,
                                                          llvm::StringRef name) {
  const auto* specialization =
      llvm::dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  if (specialization == nullptr || !specialization->isInStdNamespace()) return nullptr;
  return name.empty() || specialization->getName() == name ? specialization : nullptr;
}

clang::QualType first_argument(const clang::ClassTemplateSpecializationDecl& specialization) {
  const clang::TemplateArgumentList& arguments = specialization.getTemplateArgs();
  const bool is_type =
      arguments.size() > 0 && arguments[0].getKind() == clang::TemplateArgument::Type;
  return is_type ? arguments[0].getAsType() : clang::QualType();
}

bool is_ambiguous(const clang::FunctionDecl& function, size_t count) {
  const auto* own = function.getType()->castAs<clang::FunctionProtoType>();
  const auto overloads =
      function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName());
  return llvm::any_of(overloads, [&](const clang::NamedDecl* overload) {
    const auto* rival = llvm::dyn_cast<clang::FunctionDecl>(overload);
    if (rival == nullptr || rival->getCanonicalDecl() == function.getCanonicalDecl() ||
        rival->getNumParams() < count || rival->getMinRequiredArguments() > count) {
      return false;
    }
    const auto* other = rival->getType()->castAs<clang::FunctionProtoType>();
    return own->getMethodQuals() == other->getMethodQuals() &&
           own->getRefQualifier() == other->getRefQualifier() &&
           llvm::equal(own->param_types().take_front(count), other->param_types().take_front(count),
                       clang::ASTContext::hasSameUnqualifiedType);
  });
}

bool is_from_system(const clang::Decl& declaration) {
  return declaration.getASTContext().getSourceManager().isInSystemHeader(declaration.getLocation());
}

}  // namespace kiln
