"""Telling the host's other programs what runs do: signed webhooks, and notices through Apprise."""
