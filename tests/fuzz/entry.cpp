// libFuzzer's entry point. SEGUE_FUZZ_TARGET picks the target, so that one program serves for all.
#include <map>
#include <string>

#include "targets.hpp"

namespace {

using Target = void (*)(segue::ByteView);

Target chosenTarget() {
  using namespace segue::fuzz;
  const std::map<std::string, Target> targets{
      {"sniffing", sniffing}, {"mp3-headers", mp3Headers}, {"loop-tags", loopTags}, {"decoder", decoder},
      {"bank", bank},         {"settings", settings},      {"script", script},      {"saved-state", savedState}};
  const char* name = std::getenv("SEGUE_FUZZ_TARGET");
  require(name != nullptr && targets.contains(name), "SEGUE_FUZZ_TARGET names a target");
  return targets.at(name);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target kTarget = chosenTarget();
  kTarget({data, size});
  return 0;
}
