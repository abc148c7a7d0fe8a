// The part of Crossings that adds the user's enums, structs and classes to the API.
#include "bind/crossings.h"
#include "bind/typescript.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringExtras.h"

namespace kiln {
namespace {

using clang::QualType;

// Whether the class, or a base, deletes or hides its `operator new` or `operator delete`.
bool forbids_heap(const clang::CXXRecordDecl& record) {
  const auto allows = [](const clang::CXXRecordDecl* each) {
    return llvm::none_of(each->methods(), [](const clang::CXXMethodDecl* method) {
      return llvm::is_contained({clang::OO_New, clang::OO_Delete},
                                method->getOverloadedOperator()) &&
             (method->isDeleted() || method->getAccess() != clang::AS_public);
    });
  };
  return !allows(&record) || !record.forallBases(allows);
}

// A `const char*` beside a size_t need not end in a NUL.
bool may_be_counted(const clang::FieldDecl& field) {
  return is_c_string(field.getType()) &&
         llvm::any_of(field.getParent()->fields(), [&](const clang::FieldDecl* other) {
           const int distance = static_cast<int>(other->getFieldIndex() - field.getFieldIndex());
           return std::abs(distance) == 1 &&
                  other->getType()->isSpecificBuiltinType(clang::BuiltinType::ULong);
         });
}

}  // namespace

bool Crossings::is_class(QualType type) const {
  const clang::CXXRecordDecl* declaration = type->getAsCXXRecordDecl();
  if (declaration == nullptr || is_from_system(*declaration) || declaration->isUnion() ||
      llvm::isa<clang::ClassTemplateSpecializationDecl>(declaration)) {
    return false;
  }
  declaration = oracle_.complete(type);
  return declaration != nullptr && !is_plain(*declaration) && declaration->hasNameForLinkage();
}

// A vector claims to be copyable whatever it holds, and so does a class that holds one.
bool Crossings::is_copyable(QualType type, std::set<const clang::Decl*> enclosing) const {
  const QualType item = context_.getBaseElementType(type);
  const clang::CXXRecordDecl* declaration = oracle_.complete(item);
  if (declaration == nullptr || !enclosing.insert(declaration).second) return true;
  if (const auto* vector = as_standard(item, "vector"))
    return is_copyable(first_argument(*vector), enclosing);

  const auto has_copyable_fields = [&] {
    return llvm::all_of(declaration->fields(), [&](const clang::FieldDecl* field) {
      return is_copyable(field->getType(), enclosing);
    });
  };
  return !declaration->isAbstract() &&
         llvm::any_of(declaration->ctors(), [&](const clang::CXXConstructorDecl* constructor) {
           if (!constructor->isCopyConstructor() || constructor->isDeleted() ||
               constructor->getAccess() != clang::AS_public) {
             return false;
           }
           if (is_from_system(*constructor)) return true;
           return constructor->isDefaulted() ? has_copyable_fields()
                                             : oracle_.is_defined(*constructor);
         });
}

NamedType Crossings::describe(const clang::TagDecl& declaration) {
  NamedType type{.place = place_of(declaration),
                 .type = spelled(context_.getCanonicalTagType(&declaration)),
                 .comment = comment_of(declaration)};
  const auto is_taken = [&](const std::string& name) {
    return is_reserved_in_typescript(name) || identifiers_.contains(name) ||
           identifiers_.contains(name + "Input");
  };
  type.identifier = is_taken(type.place.back()) ? llvm::join(type.place, "_") : type.place.back();
  while (is_taken(type.identifier)) type.identifier += '_';
  identifiers_.insert({type.identifier, type.identifier + "Input"});
  return type;
}

std::string Crossings::enum_identifier(const clang::EnumDecl& declaration) {
  const auto [entry, is_new] = indices_.emplace(declaration.getCanonicalDecl(), api_.enums.size());
  if (!is_new) return api_.enums[entry->second].identifier;
  Enum described{describe(declaration)};
  const bool is_big = context_.getTypeSize(declaration.getIntegerType()) == 64;
  for (const clang::EnumConstantDecl* enumerator : declaration.enumerators()) {
    const std::string value = llvm::toString(enumerator->getInitVal(), 10) + (is_big ? "n" : "");
    Place place = described.place;
    place.push_back(enumerator->getNameAsString());
    api_.constants.push_back({.place = place, .value = value, .comment = comment_of(*enumerator)});
    described.values.push_back(value);
  }
  // Flags combine, so any number is a value.
  described.values.emplace_back(is_big ? "(bigint & {})" : "(number & {})");
  api_.enums.push_back(described);
  return described.identifier;
}

size_t Crossings::add_class(const clang::CXXRecordDecl& declaration) {
  const auto known = indices_.find(declaration.getCanonicalDecl());
  if (known != indices_.end()) return known->second;

  Class described{describe(declaration)};
  for (const clang::CXXBaseSpecifier& base : declaration.bases()) {
    if (base.getAccessSpecifier() != clang::AS_public) continue;
    const clang::CXXRecordDecl* parent = oracle_.complete(base.getType());
    if (is_class(base.getType())) {
      described.bases.push_back(add_class(*parent));
    } else if (!is_from_system(*parent)) {
      api_.skipped.push_back(
          {llvm::join(described.place, "::") + "'s base " + parent->getNameAsString(),
           "it is a template or a plain struct"});
    }
  }
  const clang::CXXDestructorDecl* destructor = declaration.getDestructor();
  described.is_destructible =
      destructor->getAccess() == clang::AS_public && !destructor->isDeleted() &&
      !forbids_heap(declaration) &&
      (destructor->isVirtual() || (!declaration.isAbstract() && oracle_.is_defined(*destructor)));
  described.is_polymorphic = declaration.isPolymorphic() && oracle_.has_type_info(declaration);
  classes_.push_back(&declaration);
  api_.classes.push_back(described);
  return indices_[declaration.getCanonicalDecl()] = classes_.size() - 1;
}

size_t Crossings::add_record(const clang::CXXRecordDecl& declaration) {
  const auto known = indices_.find(declaration.getCanonicalDecl());
  if (known != indices_.end()) return known->second;

  // It is known before its fields are, as they may hold more of its kind.
  const size_t index = records_.size();
  api_.records.push_back({describe(declaration)});
  records_.push_back(declaration.getCanonicalDecl());
  indices_[records_.back()] = index;
  for (const clang::FieldDecl* field : declaration.fields()) {
    if (field->isUnnamedBitField()) continue;
    try {
      if (field->getName().empty()) throw Unbindable("has no name");
      if (field->getType().isConstQualified()) throw Unbindable("is const");
      const auto crossing = [&](Direction direction) {
        return may_be_counted(*field) ? address(field->getType())
                                      : stored(field->getType(), direction);
      };
      Field described{field->getNameAsString(), crossing(Direction::In), crossing(Direction::Out),
                      field->hasInClassInitializer(), comment_of(*field)};
      api_.records[index].fields.push_back(std::move(described));
    } catch (const Unbindable& problem) {
      for (const clang::Decl* undone : llvm::drop_begin(records_, index)) indices_.erase(undone);
      records_.resize(index);
      api_.records.resize(index);
      throw Unbindable(format("holds a {}, whose field {} {}", place_of(declaration).back(),
                              field->getName(), problem.reason));
    }
  }
  Record& record = api_.records[index];
  record.has_input_type = llvm::any_of(record.fields, [](const Field& field) {
    return field.has_default || field.in.typescript != field.out.typescript;
  });
  return index;
}

void Crossings::add(const clang::TagDecl& declaration) {
  const QualType type = context_.getCanonicalTagType(&declaration);
  if (const auto* enumeration = llvm::dyn_cast<clang::EnumDecl>(&declaration)) {
    enum_identifier(*enumeration);
  } else if (is_class(type)) {
    add_class(*oracle_.complete(type));
  }
}

}  // namespace kiln
