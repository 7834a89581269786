import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { local } from "../documents/storage";
import { Icon } from "../ui/Icon";

const themeKey = "dagfold.theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

const systemIsDark = signal(prefersDark.matches);
const chosen = signal(local.read(themeKey));
const theme = computed((): string => chosen.value ?? (systemIsDark.value ? "dark" : "light"));
const other = computed((): string => (theme.value === "dark" ? "light" : "dark"));

prefersDark.addEventListener("change", (event) => {
  systemIsDark.value = event.matches;
});
effect(() => {
  document.documentElement.style.colorScheme = theme.value;
});

function toggle(): void {
  chosen.value = other.value;
  local.write(themeKey, chosen.value);
}

export function ThemeButton(): JSX.Element {
  const label = `Switch to ${other.value} colours`;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={toggle}>
      <Icon name={theme.value === "dark" ? "sun" : "moon"} />
    </button>
  );
}
