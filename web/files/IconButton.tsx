import type { JSX } from "preact";
import { Icon } from "../ui/Icon";

interface Props {
  /** The icon's path. */
  icon: string;
  label: string;
  onClick: () => unknown;
}

export function IconButton({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}
