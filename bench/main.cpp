// segue_bench ROW takes one measurement. scripts/bench builds it, makes its inputs and prints the table.
#include "measure.hpp"
#include "rows.hpp"

int main(int argc, char** argv) {
  using namespace segue::bench;
  Rows rows{{"voices", voices},        {"pitches", pitches}, {"quality", quality}, {"mix", mix},
            {"silence", silence},      {"song", song},       {"memory", memory},   {"codecs", codecs},
            {"worst-case", worstCase}, {"scaling", scaling}, {"soak", soak}};
  rows.merge(platformRows());
  require(argc == 2 && rows.contains(argv[1]), "it takes the name of one row");
  rows.at(argv[1])();
}
