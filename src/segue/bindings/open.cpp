#include "segue/bindings/service.hpp"
#include "segue/segue.hpp"

segue_service* segue_open(const segue_options* options) {
  return new segue_service(segue::open(segue::bindings::toOptions(options)));
}
