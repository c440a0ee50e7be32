#pragma once

#include <SDL.h>

#include <optional>
#include <string>

namespace demo {

/// A whole file. If there is none, `SDL_GetError` says why.
inline std::optional<std::string> loadFile(const std::string& path) {
  std::size_t size = 0;
  void* data = SDL_LoadFile(path.c_str(), &size);
  if (data == nullptr) return {};
  std::string content(static_cast<const char*>(data), size);
  SDL_free(data);
  return content;
}

}  // namespace demo
