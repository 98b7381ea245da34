import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from '../lib/paths.js';

function print(checker: ts.TypeChecker, type: ts.Type): string {
  return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
}

/** A function also stands without each optional parameter, so that adding one removes no line. */
function printEachArity(checker: ts.TypeChecker, type: ts.Type): string[] {
  const shorter = type.getCallSignatures().flatMap((signature) => {
    const result = print(checker, signature.getReturnType());
    const parameters = signature.parameters.map((parameter) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration;
      const printed = print(checker, checker.getTypeOfSymbol(parameter));
      return { node, text: `${parameter.name}${node.questionToken ? '?' : ''}: ${printed}` };
    });
    const texts = parameters.map(({ text }) => text);
    return parameters.flatMap(({ node }, i) =>
      node.questionToken ? [`(${texts.slice(0, i).join(', ')}) => ${result}`] : [],
    );
  });
  return [print(checker, type), ...shorter];
}

/** A line for each thing that the built package's types let a program rely on. */
export function typescriptApi(): string[] {
  const manifest = readFileSync(fromRoot('package.json'), 'utf8');
  const { exports } = JSON.parse(manifest) as { exports: Record<string, string> };
  const entries = Object.entries(exports)
    .filter(([, file]) => file.endsWith('.js'))
    .map(([path, file]) => [`cofferdam${path.slice(1)}`, fromRoot(file.replace(/js$/, 'd.ts'))]);
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [] };
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(([name, file]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run: npm run build:package`);
    return checker
      .getExportsOfModule(module)
      .flatMap((symbol) => describeExport(checker, name, symbol));
  });
}

function describeExport(checker: ts.TypeChecker, entry: string, exported: ts.Symbol): string[] {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const path = `${entry} ${exported.name}`;
  const isType = symbol.flags & ts.SymbolFlags.Type;
  const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
  if (type.isUnion()) return type.types.map((member) => `${path} | ${print(checker, member)}`);
  const members = describeMembers(checker, path, type);
  return members.length > 0
    ? members
    : printEachArity(checker, type).map((printed) => `${path}: ${printed}`);
}

/** A line per member, so that adding one changes no other line. */
function describeMembers(checker: ts.TypeChecker, path: string, type: ts.Type): string[] {
  const isOurs = (member: ts.Symbol): boolean =>
    member.declarations?.some((node) =>
      node.getSourceFile().fileName.startsWith(fromRoot('dist')),
    ) ?? false;
  return checker
    .getPropertiesOfType(type)
    .filter((member) => isOurs(member) && !member.name.startsWith('#'))
    .flatMap((member) => {
      const optional = member.flags & ts.SymbolFlags.Optional ? '?' : '';
      const name = `${path}.${checker.symbolToString(member)}${optional}`;
      const memberType = checker.getTypeOfSymbol(member);
      const nested =
        memberType.getSymbol()?.name === '__type' && !memberType.aliasSymbol
          ? describeMembers(checker, name, memberType)
          : [];
      if (nested.length > 0) return nested;
      return printEachArity(checker, memberType).map((printed) => `${name}: ${printed}`);
    });
}
