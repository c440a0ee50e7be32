// All that `check` has found. Each finding leads to its place.
import { ChevronDown, ChevronUp, CircleCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';

import type { Finding } from '../../shared/protocol.ts';
import { checkStage, findings } from '../bank/findings.ts';
import { selectPlace, showsJson } from '../bank/selection.ts';
import { SeverityIcon } from '../forms/finding-list.tsx';
import { showInJson } from '../json/json-pane.tsx';
import { countOf } from '../wording.ts';

const STAGES = { text: 'Checking…', audio: 'Checking the audio…', done: 'Checked', failed: 'The check failed' };

function goTo(finding: Finding) {
  if (!selectPlace(finding.at) || showsJson.value) showInJson(finding);
}

function FindingButton({ finding }: { finding: Finding }) {
  return (
    <button class="quiet finding" title={finding.message} onClick={() => goTo(finding)}>
      <SeverityIcon severity={finding.severity} />
      <code>{finding.line === undefined ? finding.at.slice(1) : `line ${finding.line}`}</code>
      <span class="name">{finding.message}</span>
    </button>
  );
}

export function StatusBar() {
  const [isOpen, setOpen] = useState(false);
  const all = findings.value;
  const counts = ['error', 'warning', 'note'].flatMap((severity) => {
    const count = all.filter((finding) => finding.severity === severity).length;
    return count > 0 ? countOf(count, severity) : [];
  });
  const problem = all.find(({ severity }) => severity !== 'note');
  const Chevron = isOpen ? ChevronDown : ChevronUp;
  return (
    <footer class="status-bar">
      <div class="row">
        {all.length > 0 && (
          <button class="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Chevron size={14} aria-hidden="true" />
            {counts.join(', ')}
          </button>
        )}
        {!problem && checkStage.value === 'done' && (
          <span class="row all-well">
            <CircleCheck size={14} aria-hidden="true" /> No problems
          </span>
        )}
        {!isOpen && problem && <FindingButton finding={problem} />}
        <span class="stage">{STAGES[checkStage.value]}</span>
      </div>
      {isOpen && (
        <div class="all-findings" role="group" aria-label="Findings">
          {all.map((finding, index) => (
            <FindingButton key={index} finding={finding} />
          ))}
        </div>
      )}
    </footer>
  );
}
