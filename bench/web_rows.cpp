#include "rows.hpp"

namespace segue::bench {

Rows platformRows() { return {}; }

}  // namespace segue::bench
