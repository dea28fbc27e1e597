/** From a union of object types, the one type that has the fields of them all. */
export type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer Whole,
) => void
  ? Whole
  : never

/** The fields of all the parts in one object, which the type checker still knows by name. */
export function merged<Part extends object>(parts: readonly Part[]): Merged<Part> {
  return Object.assign({}, ...parts) as Merged<Part>
}
