#include "demo/app.hpp"

#include <SDL.h>
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>
#include <imgui_internal.h>

#include <random>

#include "demo/shell.hpp"

namespace demo {
namespace {

/// SDL's window and renderer, with Dear ImGui attached.
class Window {
 public:
  Window(int width, int height) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return;
    window_ = SDL_CreateWindow("Embersong", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ != nullptr) renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer_ == nullptr) return;
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    ImGui_ImplSDL2_InitForSDLRenderer(window_, renderer_);
    ImGui_ImplSDLRenderer2_Init(renderer_);
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() {
    if (renderer_ != nullptr) {
      ImGui_ImplSDLRenderer2_Shutdown();
      ImGui_ImplSDL2_Shutdown();
      ImGui::DestroyContext();
      SDL_DestroyRenderer(renderer_);
    }
    if (window_ != nullptr) SDL_DestroyWindow(window_);
  }

  /// Null if the window could not be opened.
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }

  [[nodiscard]] Vec pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<float>(std::max(width, 64)), static_cast<float>(std::max(height, 64))};
  }

  [[nodiscard]] float density() const {
    int width = 0;
    SDL_GetWindowSize(window_, &width, nullptr);
    return pixels().x / static_cast<float>(std::max(width, 64));
  }

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
};

class SdlApp final : public App {
 public:
  explicit SdlApp(const Setup& setup)
      : window_(setup.width, setup.height),
        atlas_(setup.systemLetters),
        sprites_(window_.renderer()),
        backdrop_(window_.renderer()),
        describe_(setup.describe),
        drawsPerSecond_(setup.drawsPerSecond) {}

  bool start(Setup setup) {
    if (window_.renderer() == nullptr || !atlas_.load(setup.assetsFolder) || !sprites_.load(setup.assetsFolder))
      return false;
    shell_.emplace(std::move(setup.bank), *setup.save, *setup.autosave, setup.seed.value_or(std::random_device()()));
    openedMs_ = SDL_GetTicks64();
    return true;
  }

  void handle(const SDL_Event& event) override {
    if (event.type == SDL_RENDER_TARGETS_RESET) backdrop_.forget();
    if (event.type == SDL_MOUSEBUTTONUP || event.type == SDL_KEYUP) ++inputsReceived_;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
      // The back end also polls the pointer, which under X11 gives its old place after a warp.
      ImGui::GetIO().AddMousePosEvent(static_cast<float>(event.button.x), static_cast<float>(event.button.y));
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
  }

  void frame() override {
    // Without a GPU the first frames hold up the page for a second or more, and with it each step of Segue's loading.
    tuningUp_ = tuningUp_ && shell_->tuneUp(static_cast<float>(SDL_GetTicks64() - openedMs_) / 1000);
    if (tuningUp_) return;
    const Layout layout(window_.pixels(), window_.density(), shell_->inspecting());
    fit(layout);
    beginFrame();
    Description description = shell_->frame(layout, atlas_, sprites_, backdrop_);
    ImGui::Render();
    if (ImGui::GetTime() >= nextDrawSeconds_) draw();
    publish(std::move(description));
  }

  void drop(std::vector<DroppedFile> files) override { shell_->drop(std::move(files)); }

 private:
  void draw() {
    if (drawsPerSecond_ > 0) nextDrawSeconds_ = ImGui::GetTime() + 1.0 / drawsPerSecond_;
    SDL_RenderClear(window_.renderer());
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData());
    SDL_RenderPresent(window_.renderer());
  }

  void fit(const Layout& layout) {
    const Atlas::Scales scales{layout.scale, layout.inspectorScale, layout.shape};
    if (std::exchange(scales_, scales) == scales) return;
    atlas_.fit(scales);
    Inspector::applyStyle(layout.inspectorScale);
    sprites_.forgetTextures();
    backdrop_.forget();
  }

  /// Dear ImGui works in the window's true pixels here, so that text is sharp; SDL's pointer comes in points.
  void beginFrame() {
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {window_.pixels().x, window_.pixels().y};
    io.DisplayFramebufferScale = {1, 1};
    for (ImGuiInputEvent& event : GImGui->InputEventsQueue) {
      if (event.Type != ImGuiInputEventType_MousePos || event.EventId <= lastEventScaled_) continue;
      lastEventScaled_ = event.EventId;
      if (event.MousePos.PosX == -FLT_MAX) continue;
      event.MousePos.PosX *= window_.density();
      event.MousePos.PosY *= window_.density();
    }
    ImGui::NewFrame();
  }

  /// An input counts as completed once a frame shows what came of it: the one after that in which it was handled.
  void publish(Description description) {
    description.inputs = inputsHandled_;
    if (GImGui->InputEventsQueue.empty()) inputsHandled_ = inputsReceived_;
    if (!describe_ || description == described_) return;
    described_ = std::move(description);
    const std::string json = described_.toJson();
    if (atlas_.borrowLettersOf(json)) scales_ = {};  // So that the next frame fits the atlas again.
    describe_(json);
  }

  Window window_;
  Atlas atlas_;
  Atlas::Scales scales_;
  Sprites sprites_;
  Backdrop backdrop_;
  std::optional<Shell> shell_;
  std::function<void(const std::string&)> describe_;
  Uint64 openedMs_ = 0;
  bool tuningUp_ = true;
  int drawsPerSecond_;
  double nextDrawSeconds_ = 0;
  Description described_;
  int inputsReceived_ = 0;
  int inputsHandled_ = 0;
  ImU32 lastEventScaled_ = 0;
};

}  // namespace

std::unique_ptr<App> App::open(Setup setup) {
  auto app = std::make_unique<SdlApp>(setup);
  return app->start(std::move(setup)) ? std::move(app) : nullptr;
}

}  // namespace demo
