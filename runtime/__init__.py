"""This package cuts Pyodide down for the page. See docs/runtime.md."""
