"""How Pyodide is cut down for the page. See docs/runtime.md."""
