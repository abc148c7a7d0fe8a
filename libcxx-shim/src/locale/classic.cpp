// The facets of the classic locale.
#include <locale>
#include <new>

// musl's. Asking newlocale for it would link the search by name, and the environment.
extern "C" __locale_struct __c_locale;

_LIBCPP_BEGIN_NAMESPACE_STD
namespace {

template <class Facet>
const locale::facet* construct(void* place) {
  // With this count no locale deletes the facet.
  constexpr size_t kReferences = 1;
  if constexpr (is_same_v<Facet, ctype<char>>) {
    return ::new (place) Facet(nullptr, false, kReferences);
  } else {
    return ::new (place) Facet(kReferences);
  }
}

template <class Facet>
const locale::facet* classic_facet(const locale::id& key) {
  if (&key != &Facet::id) return nullptr;
  alignas(Facet) static char place[sizeof(Facet)];
  static const locale::facet* const facet = construct<Facet>(place);
  return facet;
}

}  // namespace

locale_t __cloc() { return &__c_locale; }

#define DEFINE(...)                                                                          \
  const locale::facet* __classic_facet(const __VA_ARGS__*, const locale::id& key) noexcept { \
    return classic_facet<__VA_ARGS__>(key);                                                  \
  }
_LIBCPP_COLLATE_FACETS(DEFINE)
_LIBCPP_CTYPE_FACETS(DEFINE)
_LIBCPP_MESSAGES_FACETS(DEFINE)
_LIBCPP_MONEY_FACETS(DEFINE)
_LIBCPP_NUMBER_FACETS(DEFINE)
_LIBCPP_NUMPUNCT_FACETS(DEFINE)
_LIBCPP_TIME_FACETS(DEFINE)

_LIBCPP_END_NAMESPACE_STD
