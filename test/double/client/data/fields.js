export { DataField } from "./field.js";
export * from "./scalar-fields.js";
export * from "./container-fields.js";
