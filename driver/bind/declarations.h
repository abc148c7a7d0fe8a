// What the reading of a header asks of any one of Clang's declarations.
#pragma once

#include <set>
#include <string>

#include "bind/api.h"
#include "clang/AST/DeclTemplate.h"

namespace kiln {

// Why a declaration cannot be bound.
struct Unbindable : std::exception {
  explicit Unbindable(std::string reason) : reason(std::move(reason)) {}
  std::string reason;
};

// An unnamed struct or enum goes by its typedef.
Place place_of(const clang::NamedDecl& declaration);

// The comment before a declaration, beside it or, as in zlib.h, right after it.
std::string comment_of(const clang::Decl& declaration);

// As generated code can write it; throws Unbindable for a type that it cannot name.
std::string spell(clang::QualType type, const clang::ASTContext& context);

// Whether a struct is data alone, and so crosses as a plain object.
bool is_plain(const clang::CXXRecordDecl& record);

bool is_c_string(clang::QualType type);

// Null unless it is one of the standard library's templates, and the named one if there is a name.
const clang::ClassTemplateSpecializationDecl* as_standard(clang::QualType type,
                                                          llvm::StringRef name = {});

// Null unless that is a type.
clang::QualType first_argument(const clang::ClassTemplateSpecializationDecl& specialization);

// Whether another overload takes the same first `count` parameters and needs no more.
bool is_ambiguous(const clang::FunctionDecl& function, size_t count);

// Whether it comes from the C or C++ library.
bool is_from_system(const clang::Decl& declaration);

}  // namespace kiln
