// `segue check` on a bank of a test's own.
import assert from 'node:assert/strict';

import { NATIVE, Project, tone } from './project.mjs';

export function check(bank, files = {}, build = NATIVE) {
  const project = new Project({ 'a.wav': tone(440), 'audio.json': { version: 1, ...bank }, ...files }, build);
  const { status, stdout, stderr } = project.segue('check', 'audio.json');
  return { status, stdout, findings: stderr.replaceAll(' audio.json:', '').split('\n').filter(Boolean) };
}

export function assertFinds({ status, findings }, expectedStatus, ...patterns) {
  assert.equal(findings.length, patterns.length, findings.join('\n'));
  patterns.forEach((pattern, index) => assert.match(findings[index], pattern));
  assert.equal(status, expectedStatus);
}

export const rowOf = (stdout, track) => stdout.match(new RegExp(`^${track} .*`, 'm'))[0].split(/ {2,}/);
