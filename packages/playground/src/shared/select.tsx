import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface SelectProps {
  readonly label: string;
  /** Whether the choices speak for themselves, so that only screen readers get the label. */
  readonly bare?: boolean;
  readonly value: string;
  /** The words for each value. */
  readonly choices: Readonly<Record<string, string>>;
  readonly onChange: (value: string) => void;
}

export function Select({ label, bare, value, choices, onChange }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
