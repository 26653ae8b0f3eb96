"""Turns the records and links of formats 1 to 4 into present ones. No other code knows them.

docs/architecture.md numbers the formats. Running a step twice changes nothing.
"""
