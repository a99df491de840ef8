// The language keys that the source can spell, worked out from its types.
import ts from "typescript";

/** Stands for a part of a key that the types leave open. */
export const OPEN = "*";

const product = (heads: string[], tails: string[]) => heads.flatMap((a) => tails.map((b) => a + b));

/** The functions that take a key: which argument it is, and what they put around it. */
const SPEAKERS = {
  t: [0, "", ""],
  refusal: [0, "Refusal.", ""],
  refuse: [0, "Refusal.", ""],
  fail: [0, "Cli.", ""],
  failWith: [0, "Failure.", ""],
  counted: [1, "", ".one", ".other"],
};
/** The functions that take a prefix and then the values under it, and where that prefix is. */
const LISTERS = { choice: 0, option: 0, labelled: 0, choices: 1 };

export function spellingsIn(files: string[]) {
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  /** Keys that are certainly asked for, and every piece from which others may be put together. */
  const [asked, pieces] = [new Set<string>(), new Set<string>()];

  function literalsOf(type: ts.Type | undefined): string[] {
    const members = type?.isUnion() ? type.types : [type];
    const present = members.filter(
      (one) => !(one && one.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)),
    );
    return present.map((one) => (one?.isLiteral() ? String(one.value) : OPEN));
  }

  function spell(node: ts.Expression): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node)) return [...spell(node.whenTrue), ...spell(node.whenFalse)];
    if (!ts.isTemplateExpression(node)) return literalsOf(checker.getTypeAtLocation(node));
    return node.templateSpans.reduce(
      (heads, { expression, literal }) => product(product(heads, spell(expression)), [literal.text]),
      [node.head.text],
    );
  }

  function askedBy({ expression, arguments: given }: ts.CallExpression): string[] {
    const name = (ts.isPropertyAccessExpression(expression) ? expression.name : expression).getText();
    if (Object.hasOwn(SPEAKERS, name)) {
      const [index, prefix, ...endings] = SPEAKERS[name];
      return product(product([prefix], spell(given[index])), endings);
    }
    if (!Object.hasOwn(LISTERS, name)) return [];
    const [prefix, values] = given.slice(LISTERS[name]);
    return product(
      product(spell(prefix), ["."]),
      literalsOf(checker.getTypeAtLocation(values).getNumberIndexType()),
    );
  }

  function visit(node: ts.Node) {
    if (ts.isImportDeclaration(node)) return;
    if (ts.isCallExpression(node)) for (const key of askedBy(node)) asked.add(key);
    if (ts.isNumericLiteral(node)) pieces.add(node.text);
    if (ts.isTemplateHead(node) && /^\w+$/.test(node.text)) pieces.add(node.text);
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      for (const piece of spell(node)) pieces.add(piece);
    if (ts.isObjectLiteralElement(node) && node.name && ts.isIdentifier(node.name))
      pieces.add(node.name.text);
    ts.forEachChild(node, visit);
  }

  for (const file of files) visit(program.getSourceFile(file));
  return { asked, pieces };
}
