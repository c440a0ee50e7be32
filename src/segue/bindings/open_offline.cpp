#include "segue/bindings/service.hpp"
#include "segue/segue.hpp"

segue_service* segue_open_offline(const segue_options* options, int sample_rate) {
  return new segue_service(segue::openOffline(segue::bindings::toOptions(options), sample_rate));
}
