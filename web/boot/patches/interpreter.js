// PyScript imports this in place of pyodide.mjs (see pyscript.toml).

export const version = "self-hosted";
export const loadPyodide = () => window.blackjackPage.pyodide;
