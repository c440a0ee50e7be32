// Runs rows of the benchmark and prints them as a Markdown table. scripts/bench calls it from the checkout's root.
//   run.mjs [--list | --builds] [ROW...]      --builds names the presets and targets that the rows need
import os from 'node:os';
import { rows } from './rows.mjs';

const words = process.argv.slice(2);
const named = words.filter((word) => word !== '--list' && word !== '--builds');
const chosen = named.length > 0 ? named : Object.keys(rows);

function printTable() {
  console.log(`${os.cpus()[0].model}, ${os.cpus().length} cores, load ${os.loadavg()[0]}; node ${process.version}\n`);
  console.log('| measure | result | target | met |\n|---|---|---|---|');
  for (const name of chosen) {
    for (const { measure, result, target = '', met } of rows[name].run()) {
      console.log(`| ${measure} | ${result} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`);
      if (met === false) process.exitCode = 1;
    }
  }
}

if (!chosen.every((name) => Object.hasOwn(rows, name))) {
  console.error(`usage: scripts/bench [ROW...], where the rows are: ${Object.keys(rows).join(' ')}`);
  process.exitCode = 2;
} else if (words.includes('--list')) {
  console.log(Object.keys(rows).join('\n'));
} else if (words.includes('--builds')) {
  console.log([...new Set(chosen.flatMap((name) => rows[name].builds))].join('\n'));
} else {
  printTable();
}
