"""The editor is a page with forms and a preview. It runs the builder under PyScript."""
