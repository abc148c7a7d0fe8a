#include "options/webgl.h"

namespace kiln {

void resolve_webgl_settings(Options& options, Errors& errors) {
  const auto require_version_2 = [&](const char* cause) {
    if (!options.is_set("MAX_WEBGL_VERSION")) {
      options.imply("MAX_WEBGL_VERSION", "2", options.origin(cause));
    } else if (options.text("MAX_WEBGL_VERSION") != "2") {
      errors.add({.message = format("{} needs WebGL 2, which {} rules out", options.origin(cause),
                                    options.origin("MAX_WEBGL_VERSION")),
                  .fix = "use -sMAX_WEBGL_VERSION=2"});
    }
  };
  if (options.text("MIN_WEBGL_VERSION") == "2") require_version_2("MIN_WEBGL_VERSION");
  if (options.enabled("USE_WEBGL2")) require_version_2("USE_WEBGL2");
  if (options.enabled("FULL_ES3")) {
    require_version_2("FULL_ES3");
    options.imply("FULL_ES2", "1", options.origin("FULL_ES3"));
  }
}

}  // namespace kiln
