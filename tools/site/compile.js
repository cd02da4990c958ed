// node compile.js FOLDER LEVEL: puts a .pyc beside each .py, with the very Python that will run it.

import { loadPyodide } from "pyodide";

const [root, level] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/source", String(root));
const compiled = python.pyimport("compileall").compile_dir.callKwargs("/source", {
  ddir: "",
  legacy: true,
  quiet: 1,
  optimize: Number(level),
  invalidation_mode: python.pyimport("py_compile").PycInvalidationMode.UNCHECKED_HASH,
});
process.exit(compiled ? 0 : 1);
