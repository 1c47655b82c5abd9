"""Which release this is. A Space runs the source without installing it, so it has no metadata."""

VERSION = "0.1.0"
