"""The builder's page: forms and a preview, in Python under PyScript."""
