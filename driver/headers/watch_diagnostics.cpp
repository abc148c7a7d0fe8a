#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/ChainedDiagnosticConsumer.h"
#include "headers/watch.h"

namespace kiln {
namespace {

// A message also shows each macro that its place was expanded from.
bool touches_module(clang::SourceLocation location, const clang::SourceManager& sources) {
  if (sources.isLoadedSourceLocation(location)) return true;
  return location.isMacroID() &&
         (touches_module(sources.getImmediateSpellingLoc(location), sources) ||
          touches_module(sources.getImmediateExpansionRange(location).getBegin(), sources));
}

class DiagnosticWatch : public clang::DiagnosticConsumer {
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    const llvm::StringRef category = clang::DiagnosticIDs::getCategoryNameFromID(
        clang::DiagnosticIDs::getCategoryNumberForDiag(diagnostic.getID()));
    const clang::SourceLocation location = diagnostic.getLocation();
    if (level >= clang::DiagnosticsEngine::Error || category == "Modules Issue" ||
        (location.isValid() && touches_module(location, diagnostic.getSourceManager()))) {
      llvm::SmallString<128> message;
      diagnostic.FormatDiagnostic(message);
      give_up("of the message: " + message);
    }
  }
};

}  // namespace

void watch_diagnostics(clang::DiagnosticsEngine& diagnostics) {
  diagnostics.setClient(new clang::ChainedDiagnosticConsumer(diagnostics.takeClient(),
                                                             std::make_unique<DiagnosticWatch>()));
}

}  // namespace kiln
