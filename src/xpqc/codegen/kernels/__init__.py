"""The generators. Each module with a `generate()` function is found and run."""
