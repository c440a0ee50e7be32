#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "segue/base/problem_log.hpp"
#include "segue/platform/platform.hpp"
#include "segue/settings.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue {

/// Holds the saved settings and the preview, and talks to the store.
///
/// It remembers which keys the game has chosen a value for. Only those are saved, so that another tab's or program's
/// changes survive, and only those outweigh an answer that comes late from the store.
class SettingsKeeper final : private SettingsListener {
 public:
  /// With no store, `initial` is all there is.
  SettingsKeeper(SettingsStore* store, const Settings& initial, ProblemLog& problems,
                 std::function<void(EventType)> announce);

  void load();
  /// Looks up the saved volumes of buses that are new. `bankIsLoading` means that more may follow.
  void addBuses(const std::vector<std::string>& buses, bool bankIsLoading);

  void preview(const Settings& settings, const SettingKeys& named);
  void apply(const Settings& settings, const SettingKeys& named);
  void revert();

  /// Whether sound may start.
  [[nodiscard]] bool isKnown() const { return isKnown_; }
  [[nodiscard]] const Settings& heard() const { return preview_ ? *preview_ : saved_; }
  /// What the game is told. Until the bank has named its buses, every volume in the stored text may be one of theirs.
  [[nodiscard]] Settings shown() const { return bankIsLoading_ ? withOtherVolumes(heard()) : heard(); }

 private:
  void onLaterAnswer(SettingsAnswer answer) override;
  void onSaved() override { announce_(EventType::settingsSaved); }

  void receive(SettingsAnswer answer);
  ParsedSettings parse(const std::optional<std::string>& text, const std::vector<std::string>& buses);
  [[nodiscard]] Settings withOtherVolumes(Settings settings) const;
  [[nodiscard]] Settings sanitised(const Settings& settings) const;

  SettingsStore* store_;
  ProblemLog& problems_;
  std::function<void(EventType)> announce_;
  bool isKnown_ = true;
  bool bankIsLoading_ = true;

  std::optional<std::string> text_;  ///< As last read: a bank may name its buses later.
  BusVolumes otherVolumes_;          ///< Those in `text_` that no bus had claimed when it was read.
  Settings saved_;
  SettingKeys appliedKeys_;  ///< Since opening.
  std::optional<Settings> preview_;
  SettingKeys previewedKeys_;  ///< Since the last `apply` or `revert`.
};

}  // namespace segue
