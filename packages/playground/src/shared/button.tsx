import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick: () => void;
  readonly icon?: IconName;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

/** A disabled button stays focusable, so that undoing the last jump does not drop the keyboard's place. */
export function Button({ children, onClick, icon, primary, disabled }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
