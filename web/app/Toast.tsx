import type { JSX } from "preact";
import { Icon } from "../ui/Icon";
import { dismissNotice, notice } from "./notices";

export function Toast(): JSX.Element {
  return (
    <div role="status" aria-label="Notice">
      {notice.value && (
        <p class={`toast ${notice.value.tone}`}>
          {notice.value.text}
          {notice.value.action && (
            <button type="button" class="button small" onClick={notice.value.action.run}>
              {notice.value.action.label}
            </button>
          )}
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={dismissNotice}>
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
