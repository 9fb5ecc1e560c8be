// The workbench still imports the kit by this path.
export * from "../kit/elements.js";
