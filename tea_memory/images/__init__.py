"""This package decides how pictures are trimmed and encoded. A backend does the drawing."""
