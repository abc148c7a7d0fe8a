// The standard streams start before any of the program's code: see ../streams/standard.h.
#include <ios>

std::ios_base::Init::Init() = default;
std::ios_base::Init::~Init() {}
