"""The `tea-memory` command: all that touches disk, network, clock, threads or the terminal."""
