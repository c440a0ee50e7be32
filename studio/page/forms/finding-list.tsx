import { CircleAlert, Info, TriangleAlert } from 'lucide-preact';

import type { Finding } from '../../shared/protocol.ts';

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function SeverityIcon({ severity }: Pick<Finding, 'severity'>) {
  const Icon = ICONS[severity];
  return <Icon size={14} class={`severity ${severity}`} role="img" aria-label={severity} aria-hidden={false} />;
}

export function FindingList({ findings }: { findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <ul class="findings">
      {findings.map(({ severity, message }) => (
        <li key={message} class={severity}>
          <SeverityIcon severity={severity} />
          <span>{message}</span>
        </li>
      ))}
    </ul>
  );
}
