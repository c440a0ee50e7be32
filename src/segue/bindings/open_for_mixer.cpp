#include "segue/bindings/service.hpp"
#include "segue/segue.hpp"

segue_service* segue_open_for_mixer(const segue_options* options, int sample_rate) {
  return new segue_service(segue::openForMixer(segue::bindings::toOptions(options), sample_rate));
}
