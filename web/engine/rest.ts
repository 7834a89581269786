import { fetchRest } from "../../wasm/parts";
import { notify } from "../app/notices";

/** The engine's code that a first result does not need. Each worker gets it with its next call. */
export let rest: WebAssembly.Module | undefined;

let loading: Promise<void> | undefined;

/** After a failure, the next call tries again. */
export function loadRest(): Promise<void> {
  loading ??= fetchRest().then(
    (module) => {
      rest = module;
    },
    (error: unknown) => {
      loading = undefined;
      notify("Part of the engine could not be fetched. Check the connection.", "trouble");
      throw error;
    },
  );
  return loading;
}
