#pragma once

#include <optional>
#include <string>

#include "demo/game/save_file.hpp"

namespace demo {

/// Where a platform keeps a slot's text.
class SlotStorage {
 public:
  virtual ~SlotStorage() = default;

  /// Nothing if the slot has never been written.
  [[nodiscard]] virtual std::optional<std::string> readSlot() = 0;
  /// All or nothing: a failure leaves the old text.
  [[nodiscard]] virtual bool writeSlot(const std::string& text) = 0;
};

/// The slot that the player saves to. A damaged one is left as it is until the player saves over it.
class SaveSlot {
 public:
  enum class State { empty, damaged, holding, justSaved, saveFailed };

  explicit SaveSlot(SlotStorage& storage) : storage_(&storage) { refresh(); }

  /// Reads it again, since another tab or window may have saved.
  void refresh() {
    const auto text = storage_->readSlot();
    progress_ = text ? fromSaveText(*text) : std::nullopt;
    state_ = progress_ ? State::holding : text ? State::damaged : State::empty;
  }

  void save(const Progress& progress) {
    state_ = storage_->writeSlot(toSaveText(progress)) ? State::justSaved : State::saveFailed;
    if (state_ == State::justSaved) progress_ = progress;
  }

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const std::optional<Progress>& progress() const { return progress_; }

 private:
  SlotStorage* storage_;
  State state_ = State::empty;
  std::optional<Progress> progress_;
};

}  // namespace demo
