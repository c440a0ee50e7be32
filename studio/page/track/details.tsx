// The fields under the waveforms: the track's own, or those of one layer.
import { ArrowLeft, Trash2, X } from 'lucide-preact';

import type { JsonPath } from '../../shared/json.ts';
import type { Layout } from '../../shared/protocol.ts';
import { edit, read, setAll } from '../bank/edits.ts';
import { renameKey } from '../bank/text-edits.ts';
import { Button, Input } from '../forms/controls.tsx';
import { Field, Fields, Form, OtherFindings } from '../forms/form.tsx';
import { removeItem } from '../forms/lists.tsx';
import { fromTyped, toTyped } from '../forms/typed.ts';
import { report } from '../notices.ts';
import { wordsForPlace } from './grid.ts';
import { changesToKeepTags, type Point, pointsOf, writePoint } from './points.ts';

function renameMarker(point: Point, layout: Layout, name: string) {
  if (layout.markers.some((marker) => marker.name === name)) return report(`There already is a marker "${name}".`);
  const fromFile = changesToKeepTags(point, layout);
  if (fromFile.length === 0) return edit((text) => renameKey(text, point.path, name));
  setAll(fromFile.map(([path, frame]) => [path.at(-1) === point.label ? [...path.slice(0, -1), name] : path, frame]));
}

function PointField({ point, layout }: { point: Point; layout: Layout }) {
  const isMarker = point.kind === 'marker';
  const rename = (name: string) => name.trim() && renameMarker(point, layout, name.trim());
  const remove = () => writePoint(point, layout, undefined);
  return (
    <Field path={point.path} label={isMarker ? 'Marker' : point.label} caption={wordsForPlace(point.frame, layout)}>
      {(id) => (
        <div class="row">
          {isMarker && <Input label={`Name of ${point.label}`} value={point.label} onCommit={rename} />}
          <Input
            id={id}
            value={toTyped(read(point.path))}
            placeholder="default"
            onCommit={(typed) => writePoint(point, layout, fromTyped(typed))}
          />
          {isMarker && <Button icon={X} kind="quiet" title={`Remove ${point.label}`} onClick={remove} />}
        </div>
      )}
    </Field>
  );
}

export function TrackDetails({ path, layout }: { path: JsonPath; layout?: Layout }) {
  const points = layout ? pointsOf(path, layout) : [];
  const keys = ['gainDb', 'file', 'intro'];
  return (
    <div class="form compact">
      <OtherFindings path={path} shown={[...points.map((point) => point.path), ...keys.map((key) => [...path, key])]} />
      {layout && points.map((point) => <PointField key={`${point.kind} ${point.label}`} {...{ point, layout }} />)}
      <Fields path={path} definition="track" keys={keys} />
    </div>
  );
}

export function LayerDetails({ path, onLeave }: { path: JsonPath; onLeave: () => void }) {
  const remove = () => {
    removeItem(path);
    onLeave();
  };
  return (
    <div class="layer">
      <div class="rows">
        <Button icon={ArrowLeft} title="Back to the track’s points" onClick={onLeave} />
        <Button icon={Trash2} kind="quiet" title="Remove this stem" onClick={remove} />
      </div>
      <Form path={path} definition="layer" isCompact />
    </div>
  );
}
