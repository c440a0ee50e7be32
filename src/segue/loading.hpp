#pragma once

#include <cstdint>

namespace segue {

/// How far loading has come, for a progress bar.
struct Loading {
  /// Nothing more is awaited: the bank, and each of the files, has loaded or failed. A file that the network has let
  /// down is being tried again, and counts as still loading.
  bool done = false;
  int filesDone = 0;  ///< Loaded or failed.
  int filesFailed = 0;
  int filesExpected = 0;
  std::uint64_t bytesDone = 0;
  /// A file whose size is not known yet counts as the mean of those that are, so this can change until `done`.
  std::uint64_t bytesExpected = 0;

  bool operator==(const Loading&) const = default;
};

}  // namespace segue
