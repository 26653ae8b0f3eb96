"""What Pyodide's start asks of the modules that a game never uses. This runs in the page.

Each module here is really run only when it is asked for something else, which needs the rest.
Most of these names are Pyodide's private ones, so the build checks that it still has each.
"""

import sys

TYPE_CHECKING = False  # This runs before anything can be imported.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import TracebackType


class PathStub:
    """All that the start asks of a pathlib.Path."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __str__(self) -> str:
        return self._path


def _print_exception(kind: type, error: BaseException, step: TracebackType | None) -> None:
    """A fault of ours must not wait for the rest in order to be logged."""
    lines = ["Traceback (most recent call last):"]
    while step:
        code = step.tb_frame.f_code
        lines.append(f'  File "{code.co_filename}", line {step.tb_lineno}, in {code.co_name}')
        step = step.tb_next
    print(*lines, f"{kind.__name__}: {error}", sep="\n", file=sys.stderr)


def _eval_code(source: str, names: dict[str, object] | None = None) -> object:
    """For the likes of `import builtins; builtins.__dict__`."""
    *statements, expression = source.split("; ")
    for statement in statements:
        exec(statement, names)
    return eval(expression, names)


def _import_module(name: str) -> object:
    __import__(name)
    return sys.modules[name]


def _is_coroutine_function(function: object) -> bool:
    """Asked only when a call from JavaScript has returned a coroutine, as none of ours does."""
    inspect = sys.modules["inspect"]
    inspect.signature  # noqa: B018  This runs the module.
    return bool(inspect.iscoroutinefunction(function))


def _calls_to_javascript() -> dict[str, object]:
    """Any arguments, each converted in the usual way. Pyodide works this out with `inspect`."""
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
        "init_loaded_packages": lambda: None,  # There are none.
    },
    "pyodide.code": dict,
    "pyodide.webloop": lambda: {"_initialize_event_loop": lambda: None},
    "pyscript": dict,
    "traceback": lambda: {"print_exception": _print_exception},
}
