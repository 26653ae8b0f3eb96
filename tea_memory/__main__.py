import sys


def run() -> int:
    try:  # The imports take a moment, in which Ctrl+C must not show a traceback.
        from tea_memory.cli.main import main
    except KeyboardInterrupt:
        return 130
    return main()


if __name__ == "__main__":
    sys.exit(run())
