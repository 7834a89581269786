import "./files.css";

export { Advice } from "./Advice";
export { showFiles } from "./FilesDialog";
export { openDropped } from "./importing";
export { askNewFile } from "./NameDialog";
export { showOptions } from "./OptionsDialog";
export { Tabs } from "./Tabs";
