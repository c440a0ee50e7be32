#include "segue/c_api/service.hpp"
#include "segue/segue.hpp"

segue_service* segue_open(const segue_options* options) {
  return new segue_service(segue::open(segue::c_api::toOptions(options)));
}
