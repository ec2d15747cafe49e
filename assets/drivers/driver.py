"""Calls a solution's function on each line of cards: driver.py FILE FUNCTION."""

import importlib
import inspect
import io
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

# LeetCode imports these modules, and every name in them.
PRELUDE = "typing bisect collections copy functools heapq itertools math operator"


def load(path: str) -> dict[str, Any]:
    """Run the file as a module, so that its own main block is skipped."""
    names: dict[str, Any] = {"sys": sys}
    for module_name in PRELUDE.split():
        module = importlib.import_module(module_name)
        public = (name for name in dir(module) if not name.startswith("_"))
        names.update({name: getattr(module, name) for name in public})
        names[module_name] = module
    names.update(__name__="solution", abs=abs, pow=pow)
    exec(compile(Path(path).read_text(encoding="utf-8"), path, "exec"), names)  # noqa: S102
    return names


def find(names: dict[str, Any], name: str) -> Callable[..., object]:
    """Give the method of a new object, as a judge does, or else the bare function."""
    classes = (value for value in names.values() if inspect.isclass(value))
    owner = next((value for value in classes if hasattr(value, name)), None)
    function: Callable[..., object] = getattr(owner(), name) if owner else names[name]
    return function


def serve(rows: TextIO, path: str, name: str) -> None:
    """Answer each row."""
    names = load(path)
    for line in rows:
        cards = [int(word) for word in line.split()]
        function = find(names, name)
        parameters = inspect.signature(function).parameters.values()
        required = sum(each.default is each.empty for each in parameters)
        answer = function(cards, len(cards)) if required == 2 else function(cards)
        sys.stderr.flush()
        print(f"\n{answer}\n<cardrow: end of answer>", flush=True)


def main() -> None:
    """Serve on a thread whose stack is deep enough for any recursion."""
    rows, sys.stdin = sys.stdin, io.StringIO()
    finished = threading.Event()

    def work() -> None:
        serve(rows, sys.argv[1], sys.argv[2])
        finished.set()

    sys.setrecursionlimit(100_000)
    threading.stack_size(200 << 20)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    sys.exit(0 if finished.is_set() else 1)


if __name__ == "__main__":
    main()
