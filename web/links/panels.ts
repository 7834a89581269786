// What links restore of the panels that load with the page.
import { selection } from "../selection/selection";
import {
  graphMode,
  graphModes,
  sharingView,
  sharingViews,
  tableHash,
  tableHashes,
  tableLookup,
  tableSize,
  tableSizes,
} from "../selection/views";
import { isCount, isText, oneOf, optional, shape } from "./guards";
import { registerView } from "./viewState";

registerView(
  "selection",
  selection,
  shape({ item: isText, field: isText, name: isText, bit: optional(isCount) }),
);
registerView("graph", graphMode, oneOf(graphModes));
registerView("sharing", sharingView, oneOf(sharingViews));
registerView("tableHash", tableHash, oneOf(tableHashes));
registerView("tableSize", tableSize, oneOf(tableSizes));
registerView("tableLookup", tableLookup, isCount);
