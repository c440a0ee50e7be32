import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Labelled {
  /** For a control with no `label` element of its own. */
  label?: string;
  id?: string;
}

interface InputProps extends Labelled {
  value: string;
  onCommit: (value: string) => void;
  placeholder?: string;
  suggestions?: string[];
}

/** Enter or leaving commits what was typed, and Escape takes it back. */
export function Input({ value, onCommit, placeholder, suggestions, label, id }: InputProps) {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const listId = useId();
  const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setDraft(undefined);
    if (draft !== undefined && currentTarget.value !== value) onCommit(currentTarget.value);
  };
  return (
    <>
      <input
        id={id}
        aria-label={label}
        value={draft ?? value}
        placeholder={placeholder}
        list={suggestions?.length ? listId : undefined}
        autocomplete="off"
        spellcheck={false}
        data-uncommitted={draft === undefined ? undefined : ''}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={commit}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key === 'Enter') commit(event);
          if (event.key === 'Escape') setDraft(undefined);
        }}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface SelectProps extends Labelled {
  value: string;
  options: readonly string[];
  onChange: (value: string) => void;
  /** The words for the empty value. Without them there is no such choice. */
  none?: string;
  wordsFor?: (option: string) => string;
}

/** A longer list is filled only once the user comes to it, since a view with several would be slow to render. */
const MOST_EAGER_OPTIONS = 40;

/** A value that is not among the options is still shown, as the bank has it. */
export function Select({ value, options, onChange, none, wordsFor = String, label, id }: SelectProps) {
  const [isWanted, setWanted] = useState(false);
  const shown = isWanted || options.length <= MOST_EAGER_OPTIONS ? options : options.filter((each) => each === value);
  const all = value === '' || shown.includes(value) ? shown : [value, ...shown];
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      onPointerEnter={() => setWanted(true)}
      onFocus={() => setWanted(true)}
    >
      {none !== undefined && <option value="">{none}</option>}
      {all.map((option) => (
        <option key={option} value={option}>
          {wordsFor(option)}
        </option>
      ))}
    </select>
  );
}

interface ButtonProps {
  onClick: () => unknown;
  icon?: LucideIcon;
  /** The name of a button that shows no words, or a tooltip for one that does. */
  title?: string;
  kind?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon: Icon, title, kind = '', pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`${kind} ${children ? '' : 'icon'}`}
      title={title}
      aria-label={children ? undefined : title}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon size={15} aria-hidden="true" />}
      {children}
    </button>
  );
}
