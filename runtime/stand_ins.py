"""Stand-ins for what Pyodide's start takes from modules that a game never uses. Runs in the page.

The real module runs only when it is asked for another name, which needs the deferred runtime.
Most of these names are Pyodide's private ones, so the build checks that it still has each.
"""

import sys

TYPE_CHECKING = False  # This runs before anything can be imported.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import TracebackType


class PathStub:
    """As much of pathlib.Path as Pyodide's start uses."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


def _print_exception(kind: type, error: BaseException, step: TracebackType | None) -> None:
    """Prints a traceback without waiting for the deferred runtime."""
    lines = ["Traceback (most recent call last):"]
    while step:
        code = step.tb_frame.f_code
        lines.append(f'  File "{code.co_filename}", line {step.tb_lineno}, in {code.co_name}')
        step = step.tb_next
    print(*lines, f"{kind.__name__}: {error}", sep="\n", file=sys.stderr)


def _eval_code(source: str, names: dict[str, object] | None = None) -> object:
    """Evaluates Pyodide's start-up code, such as `import builtins; builtins.__dict__`."""
    *statements, expression = source.split("; ")
    for statement in statements:
        exec(statement, names)
    return eval(expression, names)


def _import_module(name: str) -> object:
    __import__(name)
    return sys.modules[name]


def _is_coroutine_function(function: object) -> bool:
    """Pyodide asks this only when a call from JavaScript returns a coroutine. Ours never do."""
    inspect = sys.modules["inspect"]
    inspect.signature  # noqa: B018  This runs the module.
    return bool(inspect.iscoroutinefunction(function))


def _calls_to_javascript() -> dict[str, object]:
    """The default signature of a JavaScript function, which Pyodide would build with `inspect`."""
    core = sys.modules["_pyodide_core"]
    usual, result = core.py2js_default, core.js2py_default_call_result
    signature = core.JsFuncSignature(print, False, 0, (), (), usual, (), (), (), usual, result)
    return {"default_signature": signature, "no_default": object()}


BY_MODULE: dict[str, Callable[[], dict[str, object]]] = {
    "_pyodide._base": lambda: {"eval_code": _eval_code, "pyimport_impl": _import_module},
    "_pyodide.docstring": lambda: {"get_cmeth_docstring": lambda _: ""},
    "_pyodide.jsbind": _calls_to_javascript,
    "asyncio": dict,
    "inspect": lambda: {"iscoroutinefunction": _is_coroutine_function},
    "pyodide._package_loader": lambda: {
        "SITE_PACKAGES": PathStub("/lib/python{}.{}/site-packages".format(*sys.version_info)),
        "DSO_DIR": PathStub("/usr/lib"),
        "init_loaded_packages": lambda: None,  # The game has no packages.
    },
    "pyodide.code": dict,
    "pyodide.webloop": lambda: {"_initialize_event_loop": lambda: None},
    "pyscript": dict,
    "traceback": lambda: {"print_exception": _print_exception},
}
