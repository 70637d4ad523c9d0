"""Text in, engine values out. Nothing here knows about Django or about the reader's language."""
