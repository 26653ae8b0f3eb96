"""The offer's line, tickets, the stamp card and My rewards."""
