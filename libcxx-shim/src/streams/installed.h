#pragma once

#include <__locale>

// The facet that the program put in a locale, or null. Unlike std::use_facet, this links
// none of the facet's code.
template <class Facet>
const Facet* installed(const std::locale& locale) {
  return static_cast<const Facet*>(locale.__installed(Facet::id));
}
