import type { Plugin } from 'vite';

const GLUE_FILE = /hnswlib-wasm[\\/]dist[\\/]hnswlib-\w+\.js(?:\?|$)/;

/** Calls from JavaScript into C++. The names in scope are those of the function that this is put into. */
const INVOKER = `return function (...values) {
  if (values.length !== argCount - 2) throwBindingError(humanName + ' takes ' + (argCount - 2) + ' arguments');
  const destructors = needsDestructorStack ? [] : null;
  const types = argTypes.slice(isClassMethodFunc ? 1 : 2);
  const wired = (isClassMethodFunc ? [this, ...values] : values).map((v, n) => types[n].toWireType(destructors, v));
  const result = cppInvokerFunc(cppTargetFunc, ...wired);
  if (destructors) runDestructors(destructors);
  else types.forEach((type, n) => type.destructorFunction?.(wired[n]));
  return returns ? argTypes[0].fromWireType(result) : undefined;
};`;

/** Calls from C++ into JavaScript. */
const METHOD_CALLER = `var invokerFunction = (handle, name, destructors, pointer) => {
  const parameters = types.slice(1);
  const values = parameters.map((type) => {
    const value = type.readValueFromPointer(pointer);
    pointer += type.argPackAdvance;
    return value;
  });
  const result = handle[name](...values);
  parameters.forEach((type, n) => type.deleteObject?.(values[n]));
  return retType.isVoid ? undefined : retType.toWireType(destructors, result);
};`;

const EDITS: [before: string, after: string][] = [
  ['return newFunc(Function, args1).apply(null, args2);', INVOKER],
  ['var invokerFunction = newFunc(Function, params).apply(null, args);', METHOD_CALLER],
  // It would fetch its own inlined WASM as a data: URL, which the policy refuses, before decoding it directly.
  ['if (!wasmBinary && (ENVIRONMENT_IS_WEB )) {', 'if (false) {'],
  // It refuses to start outside a browser, though it then uses nothing of one. The MCP gateway runs it under Node.
  ["if (!(typeof window == 'object' || typeof importScripts == 'function'))", 'if (false)'],
  // Graphs are saved through its file system, which it hides.
  ['var calledRun;', "Object.defineProperty(Module, 'FS', { value: FS, configurable: true }); var calledRun;"],
];

/** hnswlib-wasm writes its bindings as source text at run time. Closures do the same with no `unsafe-eval`. */
export function hnswlibWithoutEval(): Plugin {
  return {
    name: 'lintel:hnswlib-without-eval',
    enforce: 'pre',
    transform: {
      filter: { id: GLUE_FILE },
      handler: (code) => ({ code: EDITS.reduce(replaceOnce, code), map: null }),
    },
  };
}

function replaceOnce(code: string, [before, after]: [string, string]): string {
  const parts = code.split(before);
  if (parts.length !== 2) {
    throw new Error(`hnswlib-wasm has changed: it has "${before}" ${parts.length - 1} times, not once.`);
  }
  return parts.join(after);
}
