// JavaScript's calls, made through the table of calls. service.js has the other side.
#include "platform-web/npm/js_call.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <utility>
#include <vector>

#include "segue/bindings/table.hpp"

namespace segue::web {
namespace {

/// `RENDER_BLOCK_FRAMES` of service.js.
constexpr std::size_t kRenderBlockFrames = 4096;

std::string takeText(std::size_t size) {
  std::string text(size, 0);
  segue_js_take(text.data());
  return text;
}

std::string textOf(SegueJsValue value) { return takeText(segue_js_offer_text(value)); }

SegueJsValue memberOf(SegueJsValue object, std::string_view key) {
  return object ? segue_js_member(object, key.data(), key.size()) : 0;
}

/// Calls `visit(key, value)` for each of the object's own members.
void forEachMember(SegueJsValue object, auto visit) {
  const SegueJsValue entries = segue_js_entries(object);
  for (std::size_t index = 0;; ++index) {
    const SegueJsValue entry = segue_js_item(entries, index);
    if (!entry) return;
    visit(textOf(segue_js_item(entry, 0)), segue_js_item(entry, 1));
  }
}

/// JavaScript finds a number's shortest digits many times faster than the C library does in WebAssembly.
std::string formatInJs(double number) {
  return number == std::floor(number) ? formatNumber(number) : takeText(segue_js_offer_digits(number));
}

FactValue toFact(SegueJsValue value) {
  if (!value) return nullptr;
  if (segue_js_is_boolean(value)) return segue_js_truth(value);
  if (segue_js_is_number(value)) return segue_js_number(value);
  return textOf(value);
}

class JsCall final : public bindings::Call {
 public:
  /// `rest` is the argument after the subject.
  JsCall(segue_service& service, SegueJsValue subject, SegueJsValue rest)
      : Call(service.audio, JsonWriter(formatInJs)), sounds_(service.sounds), subject_(subject), rest_(rest) {}

 private:
  [[nodiscard]] SegueJsValue find(std::string_view key) const {
    return key == bindings::kSubject ? subject_ : memberOf(rest_, key);
  }

  std::optional<double> preciseNumber(std::string_view key) override {
    const SegueJsValue value = find(key);
    return value ? std::optional(segue_js_number(value)) : std::nullopt;
  }

  std::optional<float> numberWithin(std::string_view object, std::string_view key) override {
    const SegueJsValue value = memberOf(memberOf(rest_, object), key);
    return value ? std::optional(static_cast<float>(segue_js_number(value))) : number(key);
  }

  std::optional<bool> truth(std::string_view key) override {
    const SegueJsValue value = find(key);
    if (!value) return std::nullopt;
    // An option counts as a number, so that a "0" from a form or from storage is false.
    return key == bindings::kSubject ? segue_js_truth(value) : std::abs(segue_js_number(value)) >= 1;
  }

  std::optional<std::string> text(std::string_view key) override {
    const SegueJsValue value = find(key);
    return value ? std::optional(textOf(value)) : std::nullopt;
  }

  SoundHandle sound() override { return sounds_.find(static_cast<segue_sound>(segue_js_number(subject_))); }

  std::optional<float> soleNumber(std::string_view /*key*/) override {
    return rest_ ? std::optional(static_cast<float>(segue_js_number(rest_))) : std::nullopt;
  }

  Facts facts() override {
    Facts facts;
    forEachMember(rest_, [&](const std::string& name, SegueJsValue value) { facts[name] = toFact(value); });
    return facts;
  }

  std::vector<std::string> names() override {
    std::vector<std::string> names;
    while (const SegueJsValue name = segue_js_item(rest_, names.size())) names.push_back(textOf(name));
    return names;
  }

  std::string json(std::string_view /*what*/) override { return takeText(segue_js_offer_json(rest_)); }

  std::optional<SettingKeys> readBusVolumes(Settings& settings) override {
    SettingKeys named;
    forEachMember(rest_, [&](const std::string& key, SegueJsValue value) {
      if (value && key != "busVolumes") named.insert(key);
    });
    forEachMember(memberOf(rest_, "busVolumes"), [&](const std::string& bus, SegueJsValue volume) {
      if (!volume) return;
      settings.busVolumes[bus] = static_cast<float>(segue_js_number(volume));
      named.insert(bus + "Volume");
    });
    return named;
  }

  void answerWithSound(SoundHandle sound) override {
    sounds_.keep(sound);
    segue_js_answer_sound(sound.id());
  }

  /// It counts as left out. The package's types are what catch it.
  void onUnknownChoice(std::string_view /*key*/, std::string_view /*given*/,
                       std::span<const std::string_view> /*names*/) override {}

  bindings::SoundNumbers& sounds_;
  SegueJsValue subject_;
  SegueJsValue rest_;
};

template <typename News>
void deliver(const News& news) {
  JsonWriter writer(formatInJs);
  writer.write(news);
  segue_js_deliver(std::is_same_v<News, Problem>, writer.json().data(), writer.json().size());
}

void answerWith(const JsonWriter& writer) {
  if (!writer.json().empty()) segue_js_answer(writer.json().data(), writer.json().size());
}

}  // namespace

Options readJsOptions(SegueJsValue given) {
  segue_service unopened{AudioService()};
  JsCall call(unopened, 0, given);
  Options options = bindings::readOptions(call);
  if (const SegueJsValue settings = memberOf(given, "settings"); segue_js_truth(settings)) {
    JsCall changes(unopened, 0, settings);
    bindings::readSettings(changes, options.settings.emplace());
  }
  options.onEvent = deliver<Event>;
  options.onProblem = deliver<Problem>;
  return options;
}

extern "C" {

/// Answers with the name of each row's method, in the order by which `segue_js_call` numbers them.
EMSCRIPTEN_KEEPALIVE void segue_js_list_methods() {
  std::vector<std::string> methods;
  for (const bindings::Row* row : bindings::allRows()) methods.emplace_back(row->method);
  JsonWriter writer;
  writer.write(methods);
  answerWith(writer);
}

EMSCRIPTEN_KEEPALIVE void segue_js_call(segue_service* service, std::size_t method, SegueJsValue first,
                                        SegueJsValue second) {
  static const std::vector<const bindings::Row*> kRows = bindings::allRows();
  const bindings::Row* row = kRows[method];
  const bool hasSubject = !row->subject.empty();
  JsCall call(*service, hasSubject ? first : 0, hasSubject ? second : first);
  row->run(call);
  answerWith(call.answer());
}

/// The samples last until the next call.
EMSCRIPTEN_KEEPALIVE const float* segue_js_render(segue_service* service, std::size_t frames) {
  static std::array<float, 2 * kRenderBlockFrames> block;
  service->audio.render(block.data(), std::min(frames, kRenderBlockFrames));
  return block.data();
}
}

}  // namespace segue::web
