"""Tools from the host's MCP server: what they take, calling them, and keeping their answers."""
