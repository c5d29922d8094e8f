import type { ComponentChildren, VNode } from "preact";

/** A few headline figures, each under its name. */
export function Totals({ totals }: { readonly totals: Readonly<Record<string, ComponentChildren>> }): VNode {
  return (
    <dl class="totals">
      {Object.entries(totals).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
