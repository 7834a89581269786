/** Browser storage that may be blocked or full. The page works without it. */
class Store {
  constructor(private readonly area: () => Storage) {}

  read(key: string): string | undefined {
    return this.attempt((area) => area.getItem(key)) ?? undefined;
  }

  /** False when the value could not be kept. */
  write(key: string, value: string): boolean {
    return this.attempt((area) => area.setItem(key, value)) !== null;
  }

  remove(key: string): void {
    this.attempt((area) => area.removeItem(key));
  }

  keys(): string[] {
    return this.attempt(Object.keys) ?? [];
  }

  private attempt<T>(action: (area: Storage) => T): T | null {
    try {
      return action(this.area());
    } catch {
      return null;
    }
  }
}

/** Shared by all tabs, and kept for good. */
export const local = new Store(() => localStorage);
/** This tab's own; it survives a reload. */
export const tab = new Store(() => sessionStorage);
