#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>

#include "segue/engine/source.hpp"

namespace segue {

/// A file in the engine, which may still be growing. Never used on the audio thread: that has only views of it.
class EncodedFile {
 public:
  /// The bytes that views already see neither move nor change. `expectedBytes` is the likely whole size, or 0.
  void append(Bytes part, std::size_t expectedBytes) {
    const std::size_t size = bytes_->size() + part.size();
    if (bytes_->empty() && part.size() == expectedBytes) {
      bytes_ = std::make_shared<Bytes>(std::move(part));
      return;
    }
    if (size > bytes_->capacity()) {
      auto larger = std::make_shared<Bytes>();
      larger->reserve(size <= expectedBytes ? expectedBytes : 2 * size);
      larger->assign(bytes_->begin(), bytes_->end());
      bytes_ = std::move(larger);
    }
    bytes_->insert(bytes_->end(), part.begin(), part.end());
  }

  void setSeekIndex(Bytes index) { seekIndex_ = std::make_shared<const Bytes>(std::move(index)); }

  /// The file as it is now.
  [[nodiscard]] FileView view() const { return {*bytes_, *seekIndex_, {bytes_, seekIndex_}}; }

  /// The whole of a short file, for as long as a source has it.
  std::weak_ptr<const Excerpt> decoded;

 private:
  std::shared_ptr<Bytes> bytes_ = std::make_shared<Bytes>();
  std::shared_ptr<const Bytes> seekIndex_ = std::make_shared<const Bytes>();
};

}  // namespace segue
