// Serves the page's folder on loopback, cross-origin isolated, with the relay added to the page.
#pragma once

#include <memory>
#include <thread>

#include "emrun/request.h"
#include "emrun/session.h"

namespace httplib {
class Server;
struct Request;
struct Response;
}  // namespace httplib

namespace kiln {

class PageServer {
 public:
  // Takes the port, but starts no thread yet.
  PageServer(const RunRequest& request, Session& session);
  PageServer(const PageServer&) = delete;
  PageServer& operator=(const PageServer&) = delete;
  ~PageServer();

  [[nodiscard]] std::string page_url() const;
  void start();

 private:
  [[nodiscard]] bool is_own_request(const httplib::Request& request) const;
  void serve_file(const httplib::Request& request, httplib::Response& response) const;

  const RunRequest& request_;
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
  std::thread listener_;
};

}  // namespace kiln
