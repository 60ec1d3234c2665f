/** Prints the kernel's WGSL as C++. With `prelude.h` the two languages are so alike that no types need working out. */
// @ts-types="wgsl_reflect"
import * as wgsl from "wgsl_reflect/wgsl_reflect.module.js";

const list = (items: string[]) => items.join(", ");

function typeName(type: wgsl.Type | null): string {
  if (!type) return "auto";
  if (type instanceof wgsl.PointerType) return `${typeName(type.type)}*`;
  if (type instanceof wgsl.ArrayType) {
    return type.count ? `array<${typeName(type.format)}, ${type.count}>` : `${typeName(type.format)}*`;
  }
  return type instanceof wgsl.TemplateType && type.format ? type.name + type.format.name[0] : type.name;
}

function literal({ type, scalarValue }: wgsl.LiteralExpr): string {
  if (type.name === "bool") return String(Boolean(scalarValue));
  if (type.name === "f32") return `${scalarValue.toExponential()}f`;
  return type.name === "u32" ? `${scalarValue}u` : String(scalarValue | 0);
}

function construction(type: wgsl.Type, parts: string[]): string {
  if (type.isStruct || type.isArray) return `${typeName(type)}{${list(parts)}}`;
  return `make_${typeName(type)}(${list(parts)})`;
}

function bareExpression(node: wgsl.Expression): string {
  if (node instanceof wgsl.LiteralExpr) return `(${literal(node)})`;
  if (node instanceof wgsl.VariableExpr) return node.name;
  if (node instanceof wgsl.UnaryOperator) return `(${node.operator}${expression(node.right)})`;
  if (node instanceof wgsl.BinaryOperator) {
    return `(${expression(node.left)} ${node.operator} ${expression(node.right)})`;
  }
  if (node instanceof wgsl.CallExpr) return call(node);
  // The parser reads what follows a bare `return` as a construction of no type.
  if (node instanceof wgsl.CreateExpr) {
    return node.type ? construction(node.type, (node.args ?? []).map(expression)) : "";
  }
  if (node instanceof wgsl.BitcastExpr) return `bitcast<${typeName(node.type)}>(${expression(node.value)})`;
  throw new Error(`line ${node.line} of the WGSL has an expression that cannot be printed: ${node.astNodeType}`);
}

function member(owner: string, name: string): string {
  if (!/^[xyzw]{2,4}$/.test(name)) return `${owner}.${name}`;
  return `swizzle<${list([...name].map((lane) => String("xyzw".indexOf(lane))))}>(${owner})`;
}

function expression(node: wgsl.Expression): string {
  let text = bareExpression(node);
  for (let postfix = node.postfix; postfix; postfix = postfix.postfix) {
    if (postfix instanceof wgsl.ArrayIndex) text += `[${expression(postfix.index)}]`;
    else text = member(text, (postfix as wgsl.StringExpr).value);
  }
  return text;
}

const call = ({ name, args }: wgsl.CallExpr | wgsl.Call) => `${name}(${list((args ?? []).map(expression))})`;

/** A statement that can stand in the head of a `for`. */
function simpleStatement(node: wgsl.Statement): string {
  if (node instanceof wgsl.Let || node instanceof wgsl.Var || node instanceof wgsl.Const) {
    return `${typeName(node instanceof wgsl.Const ? null : node.type)} ${node.name} = ${expression(node.value!)}`;
  }
  if (node instanceof wgsl.Assign) return `${expression(node.variable)} ${node.operator} ${expression(node.value)}`;
  if (node instanceof wgsl.Increment) return `${expression(node.variable)}${node.operator}`;
  if (node instanceof wgsl.Call) return call(node);
  if (node instanceof wgsl.Return) return `return ${node.value ? expression(node.value) : ""}`;
  if (node instanceof wgsl.Break || node instanceof wgsl.Continue) return node.astNodeType;
  throw new Error(`line ${node.line} of the WGSL has a statement that cannot be printed: ${node.astNodeType}`);
}

function statement(node: wgsl.Statement | wgsl.Statement[]): string {
  if (Array.isArray(node)) return `{\n${node.map(statement).join("\n")}\n}`;
  if (node instanceof wgsl.While) return `while (${expression(node.condition)}) ${statement(node.body)}`;
  if (node instanceof wgsl.If) {
    const branches = [node, ...node.elseif ?? []].map(({ condition, body }) =>
      `if (${expression(condition)}) ${statement(body)}`
    );
    return [...branches, ...node.else ? [statement(node.else)] : []].join(" else ");
  }
  if (node instanceof wgsl.For) {
    const [first, step] = [node.init, node.increment].map((part) => part ? simpleStatement(part) : "");
    return `for (${first}; ${node.condition ? expression(node.condition) : ""}; ${step}) ${statement(node.body)}`;
  }
  return `${simpleStatement(node)};`;
}

/** The host reads a uniform's address, and sets a storage buffer's. */
function variable({ name, type, storage }: wgsl.Var): string {
  if (storage === "private") return `static ${typeName(type)} ${name};`;
  return `extern "C" { EXPORTED ${typeName(type)} ${name}; }`;
}

/** A struct that is passed by value is copied through memory, and WGSL cannot change a parameter anyway. */
function parameter({ name, type }: wgsl.Argument): string {
  return type.isStruct ? `const ${typeName(type)}& ${name}` : `${typeName(type)} ${name}`;
}

function definition({ name, args, returnType, body }: wgsl.Function, isCalled: boolean): string {
  const parameters = list(args.map(isCalled ? parameter : ({ name, type }) => `${typeName(type)} ${name}`));
  const result = returnType ? typeName(returnType) : "void";
  return `${isCalled ? "CALLED" : "INLINED"} ${result} ${name}(${parameters}) ${statement(body)}`;
}

/** A compute shader becomes a loop over the pass's rows and columns. */
function entryPoint(name: string): string {
  return `extern "C" EXPORTED void run_${name}() {
    for (i32 y = 0; y < thisPass.rows; y++) for (i32 x = 0; x < thisPass.columns; x++) ${name}(x, y);
  }`;
}

/** Has the compiler check that what the host shares lies where WGSL puts it. */
function layoutChecks({ name, type }: wgsl.VariableInfo): string[] {
  const struct = type instanceof wgsl.ArrayInfo ? type.format : type;
  if (!(struct instanceof wgsl.StructInfo)) return [];
  const offsets = struct.members.map((member) =>
    `__builtin_offsetof(${struct.name}, ${member.name}) == ${member.offset}`
  );
  const checks = [`sizeof(${struct.name}) == ${struct.size}`, ...offsets].join(" && ");
  return [`static_assert(${checks}, "in ${name}, put no scalar right after a vec3f, and use no vec2f");`];
}

/** All functions are inlined but the entry points and those that are named in `called`. */
export function cppOf(source: string, called: string[]): string {
  const { entry, uniforms, storage } = new wgsl.WgslReflect(source);
  const entries = entry.compute.map(({ name }) => name.replace("run_", ""));
  const declarations = new wgsl.WgslParser().parse(source).map((node) => {
    if (node instanceof wgsl.Var) return variable(node);
    if (node instanceof wgsl.Struct) {
      return `struct ${node.name} { ${node.members.map(({ name, type }) => `${typeName(type)} ${name};`).join(" ")} };`;
    }
    if (!(node instanceof wgsl.Function)) return statement(node);
    if (node.name.startsWith("run_")) return "";
    return definition(node, entries.includes(node.name) || called.includes(node.name));
  });
  const checks = [...uniforms, ...storage].flatMap(layoutChecks);
  return ['#include "prelude.h"', ...declarations, ...entries.map(entryPoint), ...checks, ""].join("\n");
}
