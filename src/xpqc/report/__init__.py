"""Results: measuring all of them, and showing them beside the published designs."""
