// Writes a file as a script whose default export is its contents:  node embed.js FILE base64|utf8 SCRIPT
import { readFileSync, writeFileSync } from 'node:fs';

const [file, encoding, script] = process.argv.slice(2);
const contents = readFileSync(file, encoding === 'base64' ? 'base64' : 'utf8');
writeFileSync(script, `export default ${JSON.stringify(contents)};\n`);
