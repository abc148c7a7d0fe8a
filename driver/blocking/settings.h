// -sASYNCIFY and -sJSPI.
#pragma once

#include <cstdint>

#include "options/config.h"
#include "support/diagnostics.h"

namespace kiln {

// Under either setting.
bool allows_waiting(const Config& config);

// Whether to use Binaryen's transform where the program lets us.
bool prefers_unwinding(const Config& config);

// Whether the user says which functions to transform, or asks which are.
bool steers_transform(const Config& config);

// The room for the locals of a call that waits by the transform.
uint64_t unwinding_buffer_size(const Config& config, uint64_t stack_size);

// Whether a name, or a pattern with `*`, in one of these list settings covers `name`.
bool is_named_by(const Options& options, std::initializer_list<const char*> settings,
                 std::string_view name);

// Afterwards JSPI and ASYNCIFY=2 are both set or neither is.
void resolve_blocking_settings(Config& config, Errors& errors);

}  // namespace kiln
