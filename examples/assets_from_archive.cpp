// Reads the bank and its music from a zip file, through PhysicsFS.
#include <physfs.h>

#include <chrono>
#include <cstdio>
#include <thread>

#include <segue/segue.hpp>

namespace {

// Called on Segue's loader thread.
std::optional<segue::Bytes> readFromArchive(const std::string& path) {
  PHYSFS_File* file = PHYSFS_openRead(path.c_str());
  if (file == nullptr) return std::nullopt;
  segue::Bytes bytes(PHYSFS_fileLength(file));
  const bool whole = PHYSFS_readBytes(file, bytes.data(), bytes.size()) == std::ssize(bytes);
  PHYSFS_close(file);
  if (!whole) return std::nullopt;
  return bytes;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 || PHYSFS_init(argv[0]) == 0 || PHYSFS_mount(argv[1], nullptr, 1) == 0) {
    std::fputs("usage: assets_from_archive ZIP, a zip of the assets folder's contents\n", stderr);
    return 1;
  }
  auto audio = segue::open({.bank = "audio.json", .game = "assets-from-archive", .read = readFromArchive});
  audio.onScreenChanged("encounter", {{"room", "shop"}});

  for (int frame = 0; frame < 600; ++frame) {
    audio.update();
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
}
