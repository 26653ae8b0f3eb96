"""Makes what a shop hands out: pictures, texts and sheets."""
