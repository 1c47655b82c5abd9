"""MiroSociety for other programs: thin layers over `Game`, served beside the page."""
