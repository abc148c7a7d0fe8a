// The browser that emrun starts.
#pragma once

#include <sys/types.h>

#include "emrun/request.h"

namespace kiln {

class Browser {
 public:
  // To be made before any thread is.
  Browser(const RunRequest& request, const std::string& url);
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  // Closes it if the request says so.
  ~Browser();

  // Stops emrun if the browser has ended in a way that leaves nobody to run the page.
  void check();

 private:
  const RunRequest& request_;
  ScratchFolder scratch_;
  Path log_;
  std::string program_;
  pid_t pid_ = 0;
  bool has_ended_ = false;
};

}  // namespace kiln
