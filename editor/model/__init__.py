"""What the editor decides. It is as pure as the builder's core, and is tested without a browser."""
