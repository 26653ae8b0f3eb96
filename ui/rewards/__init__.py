"""This package draws the banner, the calendar, tickets, the stamp card and My rewards."""
