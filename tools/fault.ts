/** Something that the developer can mend, so it is printed without a stack trace. */
export class Fault extends Error {
  override name = "Fault";
}
