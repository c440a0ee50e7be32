// The measurements. Each reports plain numbers, in seconds and bytes; run.mjs sets them against their targets.
#pragma once

#include <map>
#include <string>

namespace segue::bench {

using Rows = std::map<std::string, void (*)()>;

void voices();
void pitches();
void quality();
void mix();
void silence();
void song();
void memory();
void codecs();
void worstCase();
void scaling();
void soak();

/// Only natively.
void loading();

/// Those that need threads or a device.
Rows platformRows();

}  // namespace segue::bench
