#include "tool/build/product_names.hpp"

#include <algorithm>
#include <set>

#include "system/files.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

/// Where the last part's extension starts, with its point, or else the size.
std::size_t extensionAt(const std::string& name) {
  const std::size_t found = name.find_last_of("./");
  return found != std::string::npos && found > 0 && name[found] == '.' ? found : name.size();
}

std::string placeOf(std::string_view path, std::string_view bankFolder) {
  const bool isRelative = path.starts_with(bankFolder);
  if (isRelative) path.remove_prefix(bankFolder.size());
  std::string name = utf8FromPath(pathFromUtf8(path).lexically_normal());
  std::ranges::replace(name, '\\', '/');
  const bool hasRoot = name.starts_with('/') || name.find(":/") == 1;
  if (!isRelative || hasRoot || name.starts_with("../")) name = "external/" + name.substr(name.rfind('/') + 1);
  // A bank would take some names with a colon for URLs, and Windows has none.
  std::ranges::replace(name, ':', '_');
  return name;
}

}  // namespace

void nameProducts(std::deque<Product>& products, std::string_view bankFolder,
                  const std::vector<std::string>& reserved) {
  std::vector<Product*> inOrder;
  inOrder.reserve(products.size());
  for (Product& product : products) inOrder.push_back(&product);
  // A copy is the first to keep its name.
  std::ranges::stable_sort(inOrder, {},
                           [](const Product* each) { return std::pair(each->codec.has_value(), each->master->path); });
  std::set<std::string> taken;
  for (const std::string& name : reserved) taken.insert(inLowerCase(name));
  for (Product* product : inOrder) {
    const std::string place = placeOf(product->master->path, bankFolder);
    const std::string stem = place.substr(0, extensionAt(place));
    std::string extension = place.substr(stem.size());
    if (product->codec) extension = product->codec == OutputCodec::opus ? ".opus" : ".ogg";
    product->name = stem + extension;
    for (int number = 2; !taken.insert(inLowerCase(product->name)).second; ++number) {
      product->name = (stem + '-' + std::to_string(number)).append(extension);
    }
  }
}

std::string withHash(const std::string& name, const std::string& hash) {
  return std::string(name).insert(extensionAt(name), '.' + hash);
}

}  // namespace segue::tool
